#include "play/answer.h"

#include "play/menu.h"

#include <string.h>

/* A step being put into the text form that the library reads, which then judges it. */
typedef struct draft {
    const match *played;
    galloper_prompt prompt;
    const char *const *word, *const *end; /* What is left of the typed words. */
    const char *text;
    const char *trouble;
} draft;

static bool is_numeric(const char *word)
{
    return *word && strspn(word, "0123456789.,+-") == strlen(word);
}

static bool starts_with_digit(const char *word)
{
    return strspn(word, "0123456789.") > 0;
}

void answer_add_verb(const match *played, sentence *typed)
{
    const galloper_prompt prompt = match_prompt(played);
    const char *first = typed->words[0];
    const char *ignored = NULL;
    const char *verb = NULL;
    if (prompt.wait == GALLOPER_WAIT_DICE && starts_with_digit(first))
        verb = "dice";
    else if (prompt.wait == GALLOPER_WAIT_DISTANCE && starts_with_digit(first))
        verb = "distance";
    else if (prompt.wait == GALLOPER_WAIT_CHIT && typed->count == 1 &&
             find_id(played, GALLOPER_PART_SIDE, guess_side(played, first, &ignored)) !=
                 GALLOPER_NONE)
        verb = "chit";
    else if (prompt.reason == GALLOPER_REASON_OBJECTIVE && typed->count == 1 &&
             (strlen(first) > 2 || is_numeric(first)) &&
             is_numeric(guess_objective(played, first, &ignored)))
        verb = "objective";
    if (!verb || typed->count == MOST_WORDS)
        return;
    memmove(typed->words + 1, typed->words, (size_t)typed->count++ * sizeof *typed->words);
    typed->words[0] = verb;
}

void answer_offer_verbs(const match *played, const step_list *menu, guess *so_far)
{
    const galloper_wait wait = galloper_game_wait(played->game);
    const char *name = NULL;
    for (galloper_verb verb = 1; (name = galloper_name(GALLOPER_NAMES_VERB, verb)) != NULL;
         verb++) {
        bool fits = verb == GALLOPER_VERB_ROLL &&
                    (wait == GALLOPER_WAIT_DICE || wait == GALLOPER_WAIT_CHIT);
        for (int32_t i = 0; i < menu->count && !fits; i++)
            fits = menu->steps[i].verb == verb;
        guess_offer(so_far, name, name, !fits);
    }
}

static int32_t words_left(const draft *step)
{
    return (int32_t)(step->end - step->word);
}

static void write_word(draft *step, const char *word)
{
    step->text = text_join(step->text, " ", word);
}

/* The next typed word, as the id of a piece. */
static const char *take_piece(draft *step, int32_t side)
{
    return words_left(step) ? guess_piece(step->played, *step->word++, side, &step->trouble) : "";
}

static void copy_listed(draft *step, const char *key)
{
    if (words_left(step))
        write_word(step, guess_listed(step->played, key, *step->word++, &step->trouble));
}

/* A number is in the rules' unit, unless a unit follows it. */
static void copy_lengths(draft *step)
{
    const char *unit = rules_text(step->played->rules, "unit");
    for (; words_left(step); step->word++) {
        const bool has_unit = words_left(step) > 1 && !strpbrk(step->word[1], "0123456789");
        write_word(step, is_numeric(*step->word) && !has_unit
                             ? text_format("%s%s", *step->word, unit)
                             : *step->word);
    }
}

static void copy_faces(draft *step)
{
    for (; words_left(step); step->word++) {
        const char *faces[MOST_WORDS];
        const int32_t count = text_split(*step->word, ",+", faces, COUNT(faces));
        for (int32_t i = 0; i < count && i < COUNT(faces); i++)
            write_word(step, faces[i]);
    }
}

/* Whether the next word is a general, and not a division's order or the place that he moves to. */
static bool names_general(const draft *step, galloper_verb verb)
{
    if (words_left(step) <= (verb == GALLOPER_VERB_DIVISION))
        return false;
    return verb != GALLOPER_VERB_MOVE || words_left(step) == 1 ||
           find_id(step->played, GALLOPER_PART_PIECE, *step->word) != GALLOPER_NONE ||
           galloper_length_parse(*step->word, GALLOPER_CM, &(galloper_length){0}, NULL) !=
               GALLOPER_OK;
}

/* The general is left out: he is the only one on the menu who could do it. */
static void write_only_general(draft *step, const step_list *menu, galloper_verb verb)
{
    guess generals = {.typed = ""};
    for (int32_t i = 0; i < menu->count; i++) {
        const char *id = piece_id(step->played, menu->steps[i].piece);
        if (menu->steps[i].verb == verb)
            guess_offer(&generals, id, id, 0);
    }
    if (generals.count > 1)
        step->trouble = text_format("say which general, as in `%s %s`", step->text, generals.best);
    else if (generals.count == 1)
        write_word(step, generals.best);
}

/* Where ids are numbers, the 2 of `send picton 2` is a piece only if it is one of Picton's. */
static bool ends_with_subordinate(const draft *step)
{
    const match *played = step->played;
    const char *trouble = NULL;
    const int32_t last = find_id(played, GALLOPER_PART_PIECE, step->end[-1]);
    const char *first = guess_piece(played, *step->word, step->prompt.side, &trouble);
    return words_left(step) == 2 && last != GALLOPER_NONE &&
           piece_get(played, last, GALLOPER_ATTRIBUTE_COMMANDER) ==
               find_id(played, GALLOPER_PART_PIECE, first);
}

/* `send` and `order` may leave out the officer, and a Clausewitz `send` may add an objective. */
static void draft_dispatch(draft *step, galloper_verb verb, answer *read)
{
    const match *played = step->played;
    const bool names_order = played->tricorne && verb == GALLOPER_VERB_SEND &&
                             step->prompt.who != GALLOPER_NONE &&
                             piece_depth(played, step->prompt.who) == 0;
    uint64_t objective = 0;
    if (!played->tricorne && verb == GALLOPER_VERB_SEND && words_left(step) > 1 &&
        text_to_number(step->end[-1], &objective) && !ends_with_subordinate(step)) {
        const int32_t count = rules_number(played->rules, "objectives.count");
        if (objective < 1 || objective > (uint64_t)count)
            step->trouble = text_format("objectives are numbered 1 to %d", count);
        read->objective = step->trouble ? 0 : (int32_t)objective;
        step->end--;
    }

    const char *first = take_piece(step, step->prompt.side);
    const int32_t piece = find_id(played, GALLOPER_PART_PIECE, first);
    const int32_t commander = piece == GALLOPER_NONE
                                  ? GALLOPER_NONE
                                  : piece_get(played, piece, GALLOPER_ATTRIBUTE_COMMANDER);
    if (words_left(step) <= names_order && commander != GALLOPER_NONE) {
        write_word(step, piece_id(played, played->tricorne && step->prompt.who != GALLOPER_NONE
                                              ? step->prompt.who
                                              : commander));
        write_word(step, first);
    } else {
        write_word(step, first);
        write_word(step, take_piece(step, step->prompt.side));
    }
    copy_listed(step, "ladder");
}

static void draft_setting(draft *step)
{
    write_word(step, take_piece(step, GALLOPER_NONE));
    const char *attribute = words_left(step) ? *step->word++ : "";
    write_word(step, attribute);
    if (text_same(attribute, "order"))
        copy_listed(step, "ladder");
    else if (text_same(attribute, "radius") || text_same(attribute, "foot_radius"))
        copy_lengths(step);
}

/* Leaves any words that it has no use for. */
static void draft_arguments(draft *step, const step_list *menu, galloper_verb verb, answer *read)
{
    switch (verb) {
    case GALLOPER_VERB_DICE:
        copy_faces(step);
        break;
    case GALLOPER_VERB_DISTANCE:
        copy_lengths(step);
        break;
    case GALLOPER_VERB_CHIT:
    case GALLOPER_VERB_OBJECTIVE:
        if (words_left(step))
            write_word(step, (verb == GALLOPER_VERB_CHIT ? guess_side : guess_objective)(
                                 step->played, *step->word++, &step->trouble));
        break;
    case GALLOPER_VERB_SEND:
    case GALLOPER_VERB_ORDER:
        draft_dispatch(step, verb, read);
        break;
    case GALLOPER_VERB_SAVE:
    case GALLOPER_VERB_MOVE:
    case GALLOPER_VERB_DIVISION:
        if (names_general(step, verb))
            write_word(step, take_piece(step, step->prompt.side));
        else
            write_only_general(step, menu, verb);
        if (verb == GALLOPER_VERB_DIVISION)
            copy_listed(step, "division.orders");
        break;
    case GALLOPER_VERB_SET:
        draft_setting(step);
        break;
    case GALLOPER_VERB_ATTACH:
        write_word(step, take_piece(step, GALLOPER_NONE));
        write_word(step, take_piece(step, GALLOPER_NONE));
        break;
    case GALLOPER_VERB_PLACE:
        write_word(step, take_piece(step, GALLOPER_NONE));
        copy_lengths(step);
        break;
    case GALLOPER_VERB_SPEND:
    case GALLOPER_VERB_ENTER:
    case GALLOPER_VERB_REMOVE:
    case GALLOPER_VERB_CONTACT:
        write_word(step, take_piece(step, GALLOPER_NONE));
        break;
    default:
        break;
    }
}

static const char *finish(const draft *step, answer *read)
{
    galloper_error error;
    if (step->trouble)
        return step->trouble;
    if (galloper_game_step_parse(step->played->game, step->text, &read->steps[read->count++],
                                 &error))
        return text_clean(error.message);
    return NULL;
}

static const char *read_numbers(const step_list *menu, const sentence *typed, answer *read)
{
    for (; read->count < typed->count; read->count++) {
        const char *word = typed->words[read->count];
        uint64_t number = 0;
        if (!text_to_number(word, &number) || number < 1 || number > (uint64_t)menu->count)
            return text_format("there is no choice %s", word);
        read->steps[read->count] = menu->steps[number - 1];
    }
    return NULL;
}

/* These have short forms that can be filled out only while an officer is being asked. */
static bool is_officers_action(galloper_verb verb)
{
    return verb == GALLOPER_VERB_SAVE || verb == GALLOPER_VERB_MOVE || verb == GALLOPER_VERB_SEND ||
           verb == GALLOPER_VERB_ORDER || verb == GALLOPER_VERB_DIVISION;
}

static const char *out_of_turn(const match *played, const sentence *typed)
{
    return text_format("`%s` is no answer now. %s", typed->words[0], match_question(played));
}

const char *answer_read(const match *played, const step_list *menu, const sentence *typed,
                        answer *read)
{
    *read = (answer){0};
    draft step = {played,           match_prompt(played),
                  typed->words + 1, typed->words + typed->count,
                  typed->words[0],  NULL};
    if (starts_with_digit(typed->words[0])) {
        if (step.prompt.wait != GALLOPER_WAIT_CHOICE)
            return out_of_turn(played, typed);
        if (typed->count > 1 && step.prompt.reason != GALLOPER_REASON_ACTION)
            return "this question takes one choice";
        return read_numbers(menu, typed, read);
    }

    galloper_verb verb = 0;
    (void)galloper_name_parse(GALLOPER_NAMES_VERB, typed->words[0], &verb, NULL);
    if (is_officers_action(verb) && step.prompt.reason != GALLOPER_REASON_ACTION)
        return out_of_turn(played, typed);
    draft_arguments(&step, menu, verb, read);
    if (verb == GALLOPER_VERB_MOVE && words_left(&step)) {
        const char *trouble = finish(&step, read);
        if (trouble)
            return trouble;
        step.text = text_format("place %s", piece_id(played, read->steps[0].piece));
        copy_lengths(&step);
    }
    while (words_left(&step))
        write_word(&step, *step.word++);
    return finish(&step, read);
}

const char *answer_all(const match *played, const step_list *menu, answer *read)
{
    *read = (answer){0};
    if (!is_passing_on(played))
        return "`all` is for an officer with pips to spend";
    const int32_t pips = piece_get(played, match_prompt(played).who, GALLOPER_ATTRIBUTE_PIPS);
    /* The menu has every `order` before any `send`. */
    for (int32_t i = 0; i < menu->count && read->count < pips; i++) {
        const galloper_step *step = &menu->steps[i];
        bool wanted = step->verb != GALLOPER_VERB_DONE && lacks_order(played, step->target);
        for (int32_t earlier = 0; earlier < read->count; earlier++)
            wanted &= read->steps[earlier].target != step->target;
        if (wanted)
            read->steps[read->count++] = *step;
    }
    return read->count ? NULL : "he can reach nobody who lacks his order";
}
