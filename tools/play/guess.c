#include "play/guess.h"

#include <string.h>

enum {
    RIVALS_SHOWN = 6,
    WHOLE_LABEL = -100,
    BY_NAME = 2
};

void guess_offer(guess *so_far, const char *label, const char *word, int32_t rank)
{
    if (!text_starts(label, so_far->typed))
        return;
    if (text_same(label, so_far->typed))
        rank += WHOLE_LABEL;
    if (!so_far->best || rank < so_far->rank) {
        *so_far = (guess){so_far->typed, word, word, rank, 1};
    } else if (rank == so_far->rank && strcmp(word, so_far->best) != 0) {
        so_far->best = word;
        if (++so_far->count <= RIVALS_SHOWN)
            so_far->rivals = text_join(so_far->rivals, ", ", word);
    }
}

const char *guess_result(const guess *so_far, const char **trouble)
{
    if (so_far->count > 1)
        *trouble = text_format("\"%s\" could be any of %s%s", so_far->typed, so_far->rivals,
                               so_far->count > RIVALS_SHOWN ? " and more" : "");
    return so_far->count == 1 ? so_far->best : so_far->typed;
}

static void offer_by_name(guess *so_far, const char *name, const char *word, int32_t rank)
{
    for (; name; name = strchr(name, ' ') ? strchr(name, ' ') + 1 : NULL)
        guess_offer(so_far, name, word, rank);
}

const char *guess_piece(const match *played, const char *typed, int32_t side, const char **trouble)
{
    if (find_id(played, GALLOPER_PART_PIECE, typed) != GALLOPER_NONE)
        return typed;
    guess so_far = {.typed = typed};
    for (int32_t piece = 0; piece < played->pieces; piece++) {
        const char *id = piece_id(played, piece);
        const int32_t rank =
            2 * BY_NAME * (piece_get(played, piece, GALLOPER_ATTRIBUTE_SIDE) != side);
        guess_offer(&so_far, id, id, rank);
        offer_by_name(&so_far, piece_name(played, piece), id, rank + BY_NAME);
    }
    return guess_result(&so_far, trouble);
}

const char *guess_side(const match *played, const char *typed, const char **trouble)
{
    guess so_far = {.typed = typed};
    for (int32_t side = 0; side < played->sides; side++)
        guess_offer(&so_far, side_id(played, side), side_id(played, side), 0);
    return guess_result(&so_far, trouble);
}

const char *guess_objective(const match *played, const char *typed, const char **trouble)
{
    if (text_to_number(typed, &(uint64_t){0}))
        return typed;
    guess so_far = {.typed = typed};
    for (int32_t number = 1; number <= rules_number(played->rules, "objectives.count"); number++)
        offer_by_name(&so_far,
                      scenario_text(played->scenario, GALLOPER_PART_OBJECTIVE, number, "name"),
                      text_format("%d", number), 0);
    return guess_result(&so_far, trouble);
}

const char *guess_listed(const match *played, const char *key, const char *typed,
                         const char **trouble)
{
    guess so_far = {.typed = typed};
    for (int32_t place = 1; place <= rules_number(played->rules, key); place++) {
        const char *word = rules_word(played->rules, key, place);
        guess_offer(&so_far, word, word, 0);
    }
    return guess_result(&so_far, trouble);
}

int32_t find_id(const match *played, galloper_part part, const char *id)
{
    int32_t index = GALLOPER_NONE;
    (void)galloper_scenario_find(played->scenario, part, id, &index, NULL);
    return index;
}
