#include "play/dialogue.h"

#include "cli/terminal.h"
#include "play/advice.h"
#include "play/help.h"
#include "play/lines.h"
#include "play/menu.h"
#include "play/status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct dialogue {
    sitting *table;
    const match *played;
    step_list menu;
    const char *line; /* As it was typed. */
    sentence typed;
    char *path;      /* The file that `write` named. */
    bool asks_again; /* The question has changed, or has scrolled away. */
    bool ended;
} dialogue;

/* Each of these returns NULL, or why it did nothing. */
typedef const char *command(dialogue *now);

static const char *argument_of(const dialogue *now)
{
    return now->typed.count > 1 ? now->typed.words[1] : NULL;
}

static const char *command_help(dialogue *now)
{
    help_print(now->played);
    return NULL;
}

static const char *command_status(dialogue *now)
{
    int32_t side = GALLOPER_NONE;
    const char *trouble = NULL;
    galloper_error error;
    if (argument_of(now) &&
        galloper_scenario_find(now->played->scenario, GALLOPER_PART_SIDE,
                               guess_side(now->played, argument_of(now), &trouble), &side, &error))
        return trouble ? trouble : text_clean(error.message);
    status_print(now->played, side);
    return NULL;
}

static const char *command_choices(dialogue *now)
{
    now->asks_again = true;
    return NULL;
}

static const char *command_pass(dialogue *now)
{
    const match *played = now->played;
    const galloper_prompt prompt = match_prompt(played);
    int32_t side = prompt.side;
    int32_t who = played->tricorne ? prompt.who : GALLOPER_NONE;
    const char *trouble = NULL;
    if (argument_of(now)) {
        const char *name = argument_of(now);
        side = find_id(played, GALLOPER_PART_SIDE, name);
        who = side == GALLOPER_NONE ? find_id(played, GALLOPER_PART_PIECE,
                                              guess_piece(played, name, prompt.side, &trouble))
                                    : GALLOPER_NONE;
        if (who != GALLOPER_NONE && !piece_is_officer(played, who))
            return text_format("%s is a unit; only an officer or a side can pass",
                               piece_name(played, who));
        side = who != GALLOPER_NONE
                   ? piece_get(played, who, GALLOPER_ATTRIBUTE_SIDE)
                   : find_id(played, GALLOPER_PART_SIDE, guess_side(played, name, &trouble));
        if (side == GALLOPER_NONE)
            return trouble ? trouble : text_format("there is no officer or side \"%s\"", name);
    } else if (prompt.reason != GALLOPER_REASON_ACTION) {
        return "say who is to pass: an officer or a side";
    }
    if (prompt.wait == GALLOPER_WAIT_OVER ||
        (prompt.wait == GALLOPER_WAIT_NEXT && !played->tricorne))
        return "no turn is under way";
    now->asks_again = true;
    return sitting_pass(now->table, side, who);
}

static const char *give(dialogue *now, const answer *given)
{
    const char *trouble = sitting_answer(now->table, given);
    now->asks_again = !trouble;
    return trouble;
}

static const char *command_all(dialogue *now)
{
    answer given;
    const char *trouble = answer_all(now->played, &now->menu, &given);
    return trouble ? trouble : give(now, &given);
}

static const char *command_undo(dialogue *now)
{
    now->asks_again = true;
    return sitting_undo(now->table);
}

static const char *command_odds(dialogue *now)
{
    const galloper_prompt prompt = match_prompt(now->played);
    uint64_t need = 0;
    if (argument_of(now) && (prompt.reason != GALLOPER_REASON_REROLL ||
                             !text_to_number(argument_of(now), &need) || need > 200))
        return "`odds` takes a number only with a roll in hand: the pips or actions that you need";
    if (prompt.reason == GALLOPER_REASON_REROLL)
        print_wrapped(STYLE_PLAIN, reroll_advice(now->played, (int32_t)need));
    else if (!print_odds(now->played))
        return "there are odds only for dice, a chit, a roll in hand, or an order on a map";
    return NULL;
}

static const char *command_hint(dialogue *now)
{
    galloper_step step;
    const int32_t side = match_prompt(now->played).side;
    if (side == GALLOPER_NONE ||
        !commander_gives(GALLOPER_COMMANDER_STANDARD, now->played, side, &step))
        return "this is not a commander's choice";
    printf("The standard commander would play `%s`.\n", step_text(now->played, &step));
    return NULL;
}

static const char *command_real(dialogue *now)
{
    const char *what = argument_of(now) ? argument_of(now) : "";
    const bool both = text_same(what, "both");
    const bool dice = both || text_same(what, "dice");
    const bool chits = both || text_same(what, "chits");
    if (!dice && !chits && !text_same(what, "off"))
        return "type `real dice`, `real chits`, `real both` or `real off`";
    if (!now->played->seeded && !both)
        return "this game has no seed, so all its dice and chits are real";
    now->table->helper.real_dice = dice;
    now->table->helper.real_chits = chits;
    print_wrapped(STYLE_PLAIN, chance_text(now->played, &now->table->helper));
    now->asks_again = true;
    return NULL;
}

static const char *command_skip(dialogue *now)
{
    const char *state = argument_of(now) ? argument_of(now) : "";
    if (!text_same(state, "on") && !text_same(state, "off"))
        return "type `skip on` or `skip off`";
    now->table->helper.skips = text_same(state, "on");
    printf("Officers with nothing new to pass on are %s.\n",
           now->table->helper.skips ? "skipped" : "asked");
    now->asks_again = true;
    return NULL;
}

/* The rest of the line after its first word, as a shell would read quotes and "~/". */
static const char *path_typed(const char *typed)
{
    const char *start = typed + strspn(typed, " \t");
    start += strcspn(start, " \t");
    start += strspn(start, " \t");
    size_t size = strlen(start);
    while (strchr(" \t", start[size - 1]))
        size--;
    if (size > 2 && strchr("\"'", *start) && start[size - 1] == *start) {
        start++;
        size -= 2;
    }
    const char *home = getenv("HOME");
    return home && strncmp(start, "~/", 2) == 0
               ? text_format("%s%.*s", home, (int)size - 1, start + 1)
               : text_format("%.*s", (int)size, start);
}

static const char *command_write(dialogue *now)
{
    if (!argument_of(now))
        return "name the file, as in `write monday.txt`";
    const char *path = path_typed(now->line);
    const size_t size = strlen(path);

    savefile file = *now->table->file;
    if (savefile_is_foreign(&file, path) && !savefile_may_replace(path))
        return "nothing is written";
    savefile_claim(&file, path);
    const char *trouble = savefile_write(&file, now->played->game);
    if (trouble)
        return trouble;
    now->path = resize(now->path, size + 1, 1);
    file.path = memcpy(now->path, path, size + 1);
    *now->table->file = file;
    printf("The game is saved in %s, and will be after every step.\n", text_clean(path));
    return NULL;
}

static const char *command_hash(dialogue *now)
{
    puts(match_hash(now->played));
    return NULL;
}

static const char *command_quit(dialogue *now)
{
    const bool would_lose = !now->table->file->path && now->table->answers > 0 &&
                            galloper_game_wait(now->played->game) != GALLOPER_WAIT_OVER;
    now->ended = true;
    if (would_lose && at_terminal()) {
        print_wrapped(
            STYLE_YELLOW,
            "The game is not saved. Name a file for it, or press Enter to leave it unsaved.");
        const line got = line_ask("file> ");
        now->line = text_format("write %s", got.text ? got.text : "");
        now->typed.count = text_split(now->line, " \t", now->typed.words, MOST_WORDS);
        const char *trouble = argument_of(now) ? command_write(now) : NULL;
        now->ended = !trouble;
        return trouble;
    }
    return NULL;
}

static const struct {
    const char *name;
    int32_t most_words;
    command *run;
} commands[] = {
    {"help", MOST_WORDS, command_help},
    {"?", 1, command_help},
    {"status", 2, command_status},
    {"choices", 1, command_choices},
    {"pass", 2, command_pass},
    {"undo", 1, command_undo},
    {"odds", 2, command_odds},
    {"hint", 1, command_hint},
    {"real", 2, command_real},
    {"skip", 2, command_skip},
    {"write", MOST_WORDS, command_write},
    {"hash", 1, command_hash},
    {"quit", 1, command_quit},
    {"exit", 1, command_quit},
    {"all", 1, command_all},
};

static const char *guess_verb(const dialogue *now, const char **trouble)
{
    guess so_far = {.typed = now->typed.words[0]};
    answer_offer_verbs(now->played, &now->menu, &so_far);
    const bool may_pass = match_prompt(now->played).reason == GALLOPER_REASON_ACTION;
    for (int32_t i = 0; i < COUNT(commands); i++) {
        const bool fits = (may_pass && commands[i].run == command_pass) ||
                          (is_passing_on(now->played) && commands[i].run == command_all);
        guess_offer(&so_far, commands[i].name, commands[i].name, !fits);
    }
    if (!so_far.best && !strpbrk(text_format("%.1s", so_far.typed), "0123456789"))
        *trouble = text_format("\"%s\" is no answer here; `help` lists them", so_far.typed);
    return guess_result(&so_far, trouble);
}

static const char *obey(dialogue *now)
{
    sentence *typed = &now->typed;
    typed->count = text_split(now->line, " \t", typed->words, MOST_WORDS);
    if (typed->count > MOST_WORDS)
        return "that is too many words";
    if (typed->count == 0) {
        const char *usual = menu_default(now->played, &now->menu);
        *typed = (sentence){{usual ? usual : "choices"}, 1};
    }

    const char *trouble = NULL;
    answer_add_verb(now->played, typed);
    typed->words[0] = guess_verb(now, &trouble);
    if (trouble)
        return trouble;
    for (int32_t i = 0; i < COUNT(commands); i++)
        if (strcmp(typed->words[0], commands[i].name) == 0)
            return typed->count > commands[i].most_words
                       ? text_format("that is too many words for `%s`", commands[i].name)
                       : commands[i].run(now);

    answer given;
    trouble = answer_read(now->played, &now->menu, typed, &given);
    if (trouble && strcmp(typed->words[0], "save") == 0)
        return text_format("%s (to save the game, use `write FILE`)", trouble);
    return trouble ? trouble : give(now, &given);
}

/* The next word of each choice that begins as typed, and after a bare verb its target too. */
static void add_menu_words(const dialogue *now, const sentence *before, word_list *list)
{
    for (int32_t i = 0; i < now->menu.count; i++) {
        const galloper_step *step = &now->menu.steps[i];
        sentence choice;
        choice.count = text_split(step_text(now->played, step), " ", choice.words, MOST_WORDS);
        const bool has_target =
            step->verb == GALLOPER_VERB_SEND || step->verb == GALLOPER_VERB_ORDER;
        for (int32_t left_out = 0; left_out <= has_target; left_out++) {
            bool fits = before->count + left_out < choice.count && before->count >= left_out;
            for (int32_t word = 0; fits && word < before->count; word++)
                fits = text_starts(choice.words[word ? word + left_out : 0], before->words[word]);
            if (fits)
                list->words[list->count++] = choice.words[before->count + left_out];
        }
    }
}

static word_list words_after(const void *context, const char *text)
{
    const dialogue *now = context;
    const match *played = now->played;
    sentence before;
    before.count = text_split(text, " \t", before.words, MOST_WORDS);
    const size_t room = 2 * (size_t)now->menu.count + (size_t)played->pieces +
                        (size_t)played->sides + COUNT(commands) + GALLOPER_VERB_CONTACT;
    word_list list = {pooled_array(room, sizeof *list.words), 0};
    add_menu_words(now, &before, &list);

    if (before.count == 0) {
        for (int32_t i = 0; i < COUNT(commands); i++)
            list.words[list.count++] = commands[i].name;
        for (galloper_verb verb = GALLOPER_VERB_PLACE; verb <= GALLOPER_VERB_CONTACT; verb++)
            list.words[list.count++] = galloper_name(GALLOPER_NAMES_VERB, verb);
    } else if (list.count == 0) {
        for (int32_t piece = 0; piece < played->pieces; piece++)
            list.words[list.count++] = piece_id(played, piece);
        for (int32_t side = 0; side < played->sides; side++)
            list.words[list.count++] = side_id(played, side);
    }
    return list;
}

/* Such as "Turn 2, French> ", with what Enter stands for or the unit of a bare number. */
static const char *prompt_of(const dialogue *now)
{
    const galloper_prompt prompt = match_prompt(now->played);
    const char *usual = menu_default(now->played, &now->menu);
    const char *text =
        text_join(prompt.turn ? text_format("Turn %d", prompt.turn) : "Muster", ", ",
                  prompt.side == GALLOPER_NONE ? "" : side_name(now->played, prompt.side));
    if (prompt.wait == GALLOPER_WAIT_DISTANCE)
        return text_format("%s (%s)> ", text, rules_text(now->played->rules, "unit"));
    return usual ? text_format("%s [%s]> ", text, usual) : text_format("%s> ", text);
}

static void converse(dialogue *now)
{
    now->menu = menu_of(now->played, &now->table->helper);
    if (now->asks_again)
        menu_print(now->played, &now->menu);
    now->asks_again = false;

    const line got = line_ask(prompt_of(now));
    now->line = got.text ? got.text : "quit";
    const char *trouble = got.fault ? got.fault : obey(now);
    if (trouble)
        remark("%s", trouble);
}

void dialogue_hold(sitting *table)
{
    dialogue now = {.table = table, .played = table->played, .asks_again = true};
    lines_complete_with(words_after, &now);
    const size_t mark = text_mark();
    while (!now.ended) {
        const char *trouble = sitting_go_on(table);
        if (trouble)
            fail("%s", trouble);
        if (aide_is_unattended(&table->helper) &&
            galloper_game_wait(now.played->game) == GALLOPER_WAIT_OVER)
            break;
        converse(&now);
        text_release(mark);
    }
    lines_complete_with(NULL, NULL);
    if (table->file->path)
        print_wrapped(STYLE_PLAIN,
                      text_format("The game is in %s.", text_clean(table->file->path)));
    table->file->path = NULL;
    free(now.path);
}
