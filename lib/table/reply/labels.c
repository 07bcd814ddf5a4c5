#include "table/reply/labels.h"

#include "base/words.h"
#include "table/lookup.h"
#include "table/read/words.h"

#include <string.h>

enum {
    MOST_BLANKS = 3
};

/*
 * In a form, PIECE and SIDE stand for an id, WORD for any word, and REST for all that is left.
 * Each % of its label takes the next of those. The first form that fits is used.
 */
static const struct form {
    const char *line, *label;
} forms[] = {
    {"next", "going on"},
    {"roll", "the roll"},
    {"dice REST", "the dice %"},
    {"chit SIDE", "the chit for %"},
    {"distance WORD", "the distance of %"},
    {"save PIECE", "%'s saved point"},
    {"move PIECE", "%'s move"},
    {"move PIECE WORD WORD", "%'s move to %, %"},
    {"send PIECE PIECE", "%'s ADC to %"},
    {"send PIECE PIECE WORD", "%'s ADC to % (%)"},
    {"order PIECE PIECE", "%'s order to %"},
    {"division PIECE WORD", "%'s division order (%)"},
    {"objective WORD", "objective %"},
    {"first", "going first"},
    {"second", "going second"},
    {"keep", "keeping the roll"},
    {"reroll", "rolling again"},
    {"done", "giving no more orders"},

    {"all", "the order to all who lack it"},
    {"PIECE all", "%'s orders to all"},
    {"again", "doing as last turn"},
    {"again PIECE", "% doing as last turn"},
    {"pass", "sitting out the turn"},
    {"pass both", "both sides sitting out the turn"},
    {"pass SIDE", "% sitting out the turn"},
    {"PIECE pass", "% sitting out the turn"},
    {"fix REST", "the fix"},

    {"place PIECE WORD WORD", "placing % at %, %"},
    {"spend PIECE WORD", "% using % of its actions"},
    {"enter PIECE", "the arrival of %"},
    {"remove PIECE", "the removal of %"},
    {"restore PIECE", "the rally of %"},
    {"contact PIECE", "% meeting the enemy"},
    {"attach PIECE PIECE", "putting % under %"},
    {"transfer PIECE PIECE", "putting % under %"},
    {"replace PIECE with REST", "replacing % with %"},
    {"replace PIECE by REST", "replacing % with %"},
    {"replace PIECE REST", "replacing % with %"},
    {"capture WORD", "the capture of ADC %"},
    {"capture WORD from PIECE", "the capture of ADC % from %"},
    {"set PIECE objectives", "clearing the objectives of %"},
    {"set PIECE foot_radius REST", "setting %'s foot radius to %"},
    {"set PIECE WORD REST", "setting %'s % to %"},
    {"rule turns 0", "playing with no last turn"},
    {"rule turns WORD", "making turn % the last"},
    {"rule WORD = REST", "changing % to %"},
    {"rule WORD REST", "changing % to %"},
    {"play 1 more turn", "playing one more turn"},
    {"end now", "ending the game"},
    {"note REST", "the note \"%\""},
    {"announce REST", "the note \"%\""},
    {"tell SIDE REST", "the note for %, \"%\""},
};

/* What fills a blank of a form, from the start of the line; NULL if that does not fit. */
static const char *read_blank(glpr_pool *pool, const galloper_game *seen, const char *blank,
                              const char **line)
{
    const char *rest = *line;
    if (strcmp(blank, "REST") == 0) {
        *line = "";
        return rest;
    }
    const char *word = glpr_next_word(pool, line);
    if (strcmp(blank, "WORD") == 0)
        return word;
    if (strcmp(blank, "SIDE") == 0) {
        const int32_t side = find_id(seen, GALLOPER_PART_SIDE, word);
        return side == GALLOPER_NONE ? NULL : side_name(seen, side);
    }
    const char *id = glpr_pool_format(pool, "%.*s", (int)strcspn(word, ":"), word);
    const int32_t piece = find_id(seen, GALLOPER_PART_PIECE, id);
    /* A comma after it makes the line another, as in `order lefol, habert`. */
    const bool is_exact = piece != GALLOPER_NONE && strcmp(id, piece_id(seen, piece)) == 0;
    return is_exact ? piece_name(seen, piece) : NULL;
}

static bool fits(glpr_pool *pool, const galloper_game *seen, const char *form, const char *line,
                 const char **fillings)
{
    while (*form && *line) {
        const size_t size = strcspn(form, " ");
        if (*form >= 'A' && *form <= 'Z') {
            *fillings = read_blank(pool, seen, glpr_next_word(pool, &form), &line);
            if (!*fillings++)
                return false;
            continue;
        }
        if (strcspn(line, " ") != size || strncmp(form, line, size) != 0)
            return false;
        form = glpr_skip_spaces(form + size);
        line = glpr_skip_spaces(line + size);
    }
    return !*form && !*line;
}

const char *glpr_label_of(glpr_pool *pool, const galloper_game *seen, const char *line)
{
    for (int32_t i = 0; i < GLPR_COUNT(forms); i++) {
        const char *fillings[MOST_BLANKS] = {0};
        if (!fits(pool, seen, forms[i].line, line, fillings))
            continue;
        glpr_text label = GLPR_TEXT_ON_HEAP;
        const char **next = fillings;
        for (const char *at = forms[i].label; *at; at++) {
            if (*at == '%')
                glpr_put(&label, *next++);
            else
                glpr_put_bytes(&label, at, 1);
        }
        return glpr_pool_adopt(pool, &label);
    }
    return glpr_pool_format(pool, "`%s`", line);
}
