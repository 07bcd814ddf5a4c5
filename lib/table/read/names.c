#include "table/read/names.h"

#include "base/number.h"
#include "base/unicode.h"
#include "table/secrets.h"

#include <string.h>

enum {
    MOST_OPTIONS = 20
};

/* How well some words fit a label. */
enum {
    WHOLE_LABEL,
    WHOLE_WORDS,
    START_OF_ID,
    START_OF_NAME
};

glpr_guess glpr_guess_at(glpr_reader *in, int32_t most_words)
{
    return (glpr_guess){.in = in, .most_words = most_words};
}

/* Steps past as much of a label as a word spells; false if it does not. */
static bool spells(const char *word, glpr_spelling *label)
{
    glpr_spelling typed = {.rest = word};
    for (uint32_t letter; (letter = glpr_spell(&typed)) != 0;)
        if (letter != glpr_spell(label))
            return false;
    return true;
}

static void offer(glpr_guess *guess, const char *label, glpr_candidate candidate, int32_t rank,
                  int32_t if_whole, int32_t if_start)
{
    const glpr_reader *in = guess->in;
    glpr_spelling spelt = {.rest = label};
    int32_t words = 0;
    int32_t fit = if_start;
    while (words < guess->most_words && in->at + words < in->words.count) {
        const glpr_typed_word *word = &in->words.items[in->at + words];
        glpr_spelling further = spelt;
        if (!spells(word->text, &further) || further.rest == label)
            break;
        spelt = further;
        words++;
        if (!glpr_spell(&further))
            fit = if_whole;
        else
            fit = further.begins_word ? WHOLE_WORDS : if_start;
        if (word->mark == ';' || (word->mark && !strchr(label, word->mark)))
            break;
    }
    rank += fit;
    if (words == 0 || words < guess->words || (words == guess->words && rank > guess->rank))
        return;
    if (words > guess->words || rank < guess->rank)
        guess->best.count = 0;
    guess->words = words;
    guess->rank = rank;
    if (!guess->best.count || guess->best.items[guess->best.count - 1].thing != candidate.thing)
        GLPR_APPEND(in->draft->pool, guess->best, candidate);
}

void glpr_guess_offer(glpr_guess *guess, const char *label, glpr_candidate candidate, int32_t rank)
{
    offer(guess, label, candidate, rank, WHOLE_LABEL, START_OF_ID);
}

void glpr_guess_offer_name(glpr_guess *guess, const char *name, glpr_candidate candidate,
                           int32_t rank)
{
    offer(guess, name, candidate, rank, WHOLE_LABEL, START_OF_NAME);
    for (const char *word = name; (word = strpbrk(word, " -(")) != NULL;)
        offer(guess, ++word, candidate, rank, WHOLE_WORDS, START_OF_NAME);
}

galloper_status glpr_guess_settle(glpr_guess *guess, int32_t *thing)
{
    glpr_reader *in = guess->in;
    glpr_table_draft *draft = in->draft;
    const size_t start = in->words.items[in->at].start;
    const size_t end = in->words.items[in->at + guess->words - 1].end;
    const int size = (int)(end - start);
    if (draft->pool->failed)
        return GALLOPER_ERROR_MEMORY;
    if (guess->best.count == 1) {
        in->at += guess->words;
        *thing = guess->best.items[0].thing;
        return GALLOPER_OK;
    }
    if (guess->best.count > MOST_OPTIONS)
        return GLPR_MISREAD(draft, "\"%.*s\" could be any of %d; type more of the name", size,
                            in->line + start, guess->best.count);

    glpr_text question = GLPR_TEXT_ON_HEAP;
    glpr_put(&question, "Which is \"");
    glpr_put_clean(&question, in->line + start, end - start, false);
    glpr_put(&question, "\"?");
    glpr_own_question asked = {.asking = GLPR_ASKING_WHICH,
                               .question = glpr_pool_adopt(draft->pool, &question)};
    for (int32_t i = 0; i < guess->best.count; i++) {
        const glpr_candidate *each = &guess->best.items[i];
        const char *line = glpr_pool_format(draft->pool, "%.*s%s%s", (int)start, in->line,
                                            each->word, in->line + end);
        GLPR_APPEND(draft->pool, asked.options,
                    (glpr_choice){.line = line, .label = each->title ? each->title : each->word});
    }
    return glpr_table_ask(draft, asked);
}

static void offer_piece(glpr_guess *guess, const galloper_game *seen, int32_t piece,
                        glpr_sought sought)
{
    const bool is_foreign = sought.side != GALLOPER_NONE && side_of(seen, piece) != sought.side;
    const bool is_anothers =
        sought.commander != GALLOPER_NONE &&
        glpr_piece_in_game(guess->in->draft, commander_of(seen, piece)) != sought.commander;
    const int32_t rank = GLPR_RANK_STEP * (is_foreign + is_anothers);
    const glpr_candidate candidate = {piece, piece_id(seen, piece), NULL};
    glpr_guess_offer(guess, candidate.word, candidate, rank);
    /* A namesake is printed with his commander's name, which alone is not his. */
    offer(guess, piece_name(seen, piece), candidate, rank, WHOLE_LABEL, START_OF_NAME);
    glpr_guess_offer_name(guess, glpr_name_of(roster_of(seen), piece), candidate, rank);
}

static const char *title_with_commander(glpr_pool *pool, const galloper_game *seen, int32_t piece)
{
    const int32_t commander = commander_of(seen, piece);
    return commander == GALLOPER_NONE
               ? glpr_pool_format(pool, "%s, of %s", piece_name(seen, piece),
                                  side_name(seen, side_of(seen, piece)))
               : glpr_pool_format(pool, "%s, under %s", piece_name(seen, piece),
                                  piece_name(seen, commander));
}

/* The words are matched in the view, and only the best are given the game's numbers. */
glpr_guess glpr_guess_piece(glpr_reader *in, glpr_sought sought)
{
    const galloper_game *seen = glpr_seen(in->draft);
    glpr_pool *pool = in->draft->pool;
    glpr_guess guess = glpr_guess_at(in, in->most_words);
    const int32_t exact = find_id(seen, GALLOPER_PART_PIECE, glpr_peek(in));
    /* An id gives way only to a longer name, and not even then if nobody would write it so. */
    if (exact == GALLOPER_NONE || !strchr(glpr_peek(in), '-'))
        for (int32_t piece = 0; piece < seen->piece_count; piece++)
            offer_piece(&guess, seen, piece, sought);
    if (exact != GALLOPER_NONE && guess.words <= 1) {
        guess.words = 1;
        guess.rank = WHOLE_LABEL;
        guess.best.count = 0;
        GLPR_APPEND(pool, guess.best, (glpr_candidate){exact, piece_id(seen, exact), NULL});
    }
    for (int32_t i = 0; i < guess.best.count && i < MOST_OPTIONS; i++) {
        glpr_candidate *each = &guess.best.items[i];
        each->title = title_with_commander(pool, seen, each->thing);
        each->thing = glpr_piece_in_game(in->draft, each->thing);
    }
    return guess;
}

glpr_guess glpr_guess_side(glpr_reader *in)
{
    const galloper_game *game = in->draft->game;
    glpr_guess guess = glpr_guess_at(in, in->most_words);
    for (int32_t side = 0; side < colours_of(game); side++) {
        const glpr_candidate candidate = {side, side_id(game, side), side_name(game, side)};
        glpr_guess_offer(&guess, candidate.word, candidate, 0);
        glpr_guess_offer_name(&guess, candidate.title, candidate, 0);
    }
    return guess;
}

glpr_guess glpr_guess_objective(glpr_reader *in)
{
    const galloper_game *game = in->draft->game;
    glpr_guess guess = glpr_guess_at(in, in->most_words);
    for (int32_t number = 1; number <= game->rules->objectives.count; number++) {
        const char *name = objective_name(game, number);
        glpr_guess_offer_name(
            &guess, name,
            (glpr_candidate){number, glpr_pool_format(in->draft->pool, "%d", number), name}, 0);
    }
    return guess;
}

static galloper_status read_id(glpr_guess *guess, galloper_part part, int32_t *thing)
{
    glpr_reader *in = guess->in;
    if (guess->best.count)
        return glpr_guess_settle(guess, thing);
    if (glpr_is_read(in))
        return GLPR_MISREAD(in->draft, "say which %s", galloper_name(GALLOPER_NAMES_PART, part));
    /* This fails, and names the nearest id that he knows of. */
    return galloper_scenario_find(&glpr_seen(in->draft)->setup->scenario, part, glpr_read_word(in),
                                  thing, &in->draft->error);
}

galloper_status glpr_read_piece(glpr_reader *in, glpr_sought sought, int32_t *piece)
{
    glpr_guess guess = glpr_guess_piece(in, sought);
    return read_id(&guess, GALLOPER_PART_PIECE, piece);
}

galloper_status glpr_read_side(glpr_reader *in, int32_t *side)
{
    glpr_guess guess = glpr_guess_side(in);
    return read_id(&guess, GALLOPER_PART_SIDE, side);
}

galloper_status glpr_read_objective(glpr_reader *in, int32_t *number)
{
    const int32_t count = in->draft->game->rules->objectives.count;
    uint64_t typed = 0;
    if (glpr_unsigned_parse(glpr_peek(in), &typed)) {
        if (typed < 1 || typed > (uint64_t)count)
            return GLPR_FAIL(&in->draft->error, GALLOPER_ERROR_RANGE,
                             "objectives are numbered 1 to %d", count);
        in->at++;
        *number = (int32_t)typed;
        return GALLOPER_OK;
    }
    glpr_guess guess = glpr_guess_objective(in);
    if (!guess.best.count)
        return GLPR_FAIL(&in->draft->error, GALLOPER_ERROR_UNKNOWN,
                         "there is no objective \"%.40s\"", glpr_peek(in));
    return glpr_guess_settle(&guess, number);
}

galloper_status glpr_read_listed(glpr_reader *in, const glpr_list *list, const char *key,
                                 int32_t *place)
{
    if (glpr_is_at_pause(in))
        return GLPR_MISREAD(in->draft, "say which order, out of %s", key);
    glpr_guess guess = glpr_guess_at(in, 1);
    for (int32_t each = 1; each <= list->count && !glpr_list_place(list, glpr_peek(in)); each++)
        glpr_guess_offer(&guess, glpr_list_word(list, each),
                         (glpr_candidate){each, glpr_list_word(list, each), NULL}, 0);
    return guess.best.count
               ? glpr_guess_settle(&guess, place)
               : glpr_list_find(list, key, glpr_read_word(in), place, &in->draft->error);
}

bool glpr_read_phrase(glpr_reader *in, const char *phrase)
{
    glpr_guess guess = glpr_guess_at(in, in->most_words);
    glpr_guess_offer(&guess, phrase, (glpr_candidate){0}, 0);
    const bool is_whole = guess.words && guess.rank == WHOLE_LABEL;
    in->at += is_whole ? guess.words : 0;
    return is_whole;
}
