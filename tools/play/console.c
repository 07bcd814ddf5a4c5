#include "play/console.h"

#include "cli/terminal.h"
#include "platform/platform.h"
#include "play/lines.h"
#include "play/show.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SCREEN_LINES = 24,
    TOO_LONG = 4097,
    MOST_WORDS = 8
};

typedef struct console {
    galloper_table *host;
    savefile *file;
    char *path;         /* The file that `write` named. */
    bool has_changed;   /* There is something to lose. */
    int32_t result_age; /* The lines printed since the last result was. */
} console;

/* The text of one of the reply's duties, or NULL if it has no such duty. */
static const char *duty_of(const galloper_table *host, galloper_duty duty)
{
    galloper_item item;
    const char *text = NULL;
    for (int32_t i = 0; (text = reply_text(host, GALLOPER_SECTION_DUTIES, i, &item)); i++)
        if (item.duty == duty)
            break;
    return text;
}

/* Each of these returns NULL, or why nothing has changed. */

static const char *refuse(galloper_table *host, galloper_status status, const char *why)
{
    must(galloper_table_refuse(host, status, why));
    return why;
}

static const char *keep(galloper_table *host, savefile *file)
{
    const char *trouble = duty_of(host, GALLOPER_DUTY_SAVE) ? savefile_write(file, host) : NULL;
    return trouble ? refuse(host, GALLOPER_ERROR_SYSTEM,
                            text_format("not saved, so the step was not taken: %s", trouble))
                   : NULL;
}

static const char *say(galloper_table *host, savefile *file, line got)
{
    /* The table has to refuse a faulty line itself, since that may begin with `as SIDE`. */
    const char *text = got.fault ? text_format("%-*s", TOO_LONG, got.text) : got.text;
    galloper_error error;
    if (galloper_table_say(host, text, &error) == GALLOPER_OK)
        return keep(host, file);
    if (error.status == GALLOPER_ERROR_MEMORY)
        must(error.status);
    return got.fault ? refuse(host, GALLOPER_ERROR_SYNTAX, got.fault) : text_clean(error.message);
}

static const char *write_to(console *now, const char *name)
{
    const char *path = path_home() && strncmp(name, "~/", 2) == 0
                           ? text_format("%s%s", path_home(), name + 1)
                           : name;
    savefile file = *now->file;
    if (savefile_is_foreign(&file, path) && !savefile_may_replace(path))
        return "that file was left as it is";
    savefile_claim(&file, path);
    const char *trouble = savefile_write(&file, now->host);
    if (trouble)
        return trouble;
    now->path = resize(now->path, strlen(path) + 1, 1);
    file.path = memcpy(now->path, path, strlen(path) + 1);
    *now->file = file;
    print_wrapped(STYLE_PLAIN, text_format("The game is saved in %s, and will be after every step.",
                                           text_clean(path)));
    return NULL;
}

/* If the game is in no file, or something else has changed its file, he is offered another. */
static const char *leave(console *now)
{
    savefile *file = now->file;
    const galloper_game *game = galloper_table_game(now->host);
    const bool is_displaced =
        file->path && !savefile_holds_game(file) && savefile_write(file, now->host);
    if (file->path && !is_displaced) {
        print_wrapped(STYLE_PLAIN, text_format("The game is in %s.", text_clean(file->path)));
        return NULL;
    }
    if (is_displaced)
        print_wrapped(STYLE_YELLOW,
                      text_format("%s no longer holds this game.", text_clean(file->path)));
    const bool is_unfinished = now->has_changed && galloper_game_wait(game) != GALLOPER_WAIT_OVER;
    if (!at_terminal() || !(is_displaced || is_unfinished))
        return NULL;
    print_wrapped(STYLE_YELLOW,
                  "The game is not saved. Name a file for it, or press Enter to leave it unsaved.");
    const line got = line_ask("file> ");
    if (!got.text || galloper_table_say(now->host, text_format("write %s", got.text), NULL))
        return NULL;
    const char *name = duty_of(now->host, GALLOPER_DUTY_WRITE);
    return name ? write_to(now, name) : NULL;
}

/* The next word of each choice that begins as typed, and after a bare verb its target too. */
static void add_choice_words(const char *choice, const char **typed, int32_t count, word_list *list)
{
    const char *words[MOST_WORDS];
    const int32_t size = text_split(choice, " ", words, MOST_WORDS);
    for (int32_t left_out = 0; left_out <= (count > 0 && size > 2); left_out++) {
        bool fits = count + left_out < size && size <= MOST_WORDS;
        for (int32_t word = 0; fits && word < count; word++)
            fits = text_starts(words[word ? word + left_out : 0], typed[word]);
        if (fits)
            list->words[list->count++] = words[count + left_out];
    }
}

static size_t count_in(const galloper_table *host, galloper_section section)
{
    int32_t count = 0;
    while (galloper_table_item(host, section, count, &(galloper_item){0}) == GALLOPER_OK)
        count++;
    return (size_t)count;
}

static word_list words_after(const void *context, const char *before)
{
    const galloper_table *host = context;
    const char *typed[MOST_WORDS];
    const int32_t count = text_split(before, " \t", typed, MOST_WORDS);
    const galloper_section others = count ? GALLOPER_SECTION_NAMES : GALLOPER_SECTION_VERBS;
    const size_t room = 2 * count_in(host, GALLOPER_SECTION_CHOICES) + count_in(host, others);
    word_list list = {pooled_array(room, sizeof *list.words), 0};
    const char *text = NULL;
    for (int32_t i = 0; (text = reply_text(host, GALLOPER_SECTION_CHOICES, i, NULL)); i++)
        add_choice_words(text, typed, count, &list);
    if (count == 0 || list.count == 0)
        for (int32_t i = 0; (text = reply_text(host, others, i, NULL)); i++)
            list.words[list.count++] = text;
    return list;
}

static void show_story(console *now)
{
    if (duty_of(now->host, GALLOPER_DUTY_CLEAR)) {
        lines_forget();
        screen_clear();
        now->result_age = SCREEN_LINES;
    }
    show_section(now->host, GALLOPER_SECTION_STORY);

    const char *result = reply_text(now->host, GALLOPER_SECTION_RESULT, 0, NULL);
    int32_t first = 0;
    const char *text = NULL;
    for (int32_t i = 0; result && (text = reply_text(now->host, GALLOPER_SECTION_STORY, i, NULL));
         i++) {
        if (strcmp(text, result) == 0) {
            first = i;
            now->result_age = 0;
        }
    }
    now->result_age += lines_in_section(now->host, GALLOPER_SECTION_STORY, first);
}

/* If the last result would have scrolled away, it is shown again. */
static void show_question(console *now)
{
    const int32_t lines = lines_in_section(now->host, GALLOPER_SECTION_QUESTION, 0) +
                          lines_in_section(now->host, GALLOPER_SECTION_MENU, 0);
    const int32_t result = lines_in_section(now->host, GALLOPER_SECTION_RESULT, 0);
    const bool repeats = now->result_age + lines >= SCREEN_LINES;
    const bool is_tall = result + lines >= SCREEN_LINES;
    if (repeats && !is_tall)
        show_section(now->host, GALLOPER_SECTION_RESULT);
    show_section(now->host, is_tall ? GALLOPER_SECTION_MENU : GALLOPER_SECTION_QUESTION);
    if (is_tall)
        show_section(now->host, GALLOPER_SECTION_RESULT);
    show_section(now->host, is_tall ? GALLOPER_SECTION_QUESTION : GALLOPER_SECTION_MENU);
    now->result_age = (repeats ? result : now->result_age) + lines;
}

static void complain(console *now, const char *trouble)
{
    if (at_terminal())
        print_wrapped(STYLE_YELLOW, text_format("galloper: %s", text_clean(trouble)));
    else
        remark("%s", trouble);
    now->result_age += 2;
}

/* Asks until a line is taken, and does what it asks of the host; false if he leaves. */
static bool take_line(console *now)
{
    for (const size_t mark = text_mark();; text_release(mark)) {
        const char *prompt = reply_text(now->host, GALLOPER_SECTION_PROMPT, 0, NULL);
        line got = line_ask(prompt ? prompt : "> ");
        now->result_age++;
        got.text = got.text ? got.text : "quit";
        const char *trouble = say(now->host, now->file, got);
        now->has_changed |= duty_of(now->host, GALLOPER_DUTY_SAVE) != NULL;
        const bool has_news = duty_of(now->host, GALLOPER_DUTY_SAVE) != NULL;
        const char *name = duty_of(now->host, GALLOPER_DUTY_WRITE);
        const bool quits = !has_news && duty_of(now->host, GALLOPER_DUTY_QUIT);
        if (quits)
            show_story(now);
        if (name || quits)
            trouble = name ? write_to(now, name) : leave(now);
        if (!trouble)
            return !quits;
        complain(now, trouble);
    }
}

static bool asks_distances(const galloper_game *game)
{
    galloper_rules *rules = NULL;
    must(galloper_game_rules(game, &rules));
    const bool asks = rules_number(rules, "distances.asked");
    galloper_rules_free(rules);
    return asks;
}

static void introduce(const console *now)
{
    const char *path = now->file->path;
    const galloper_game *game = galloper_table_game(now->host);
    int32_t x = 0;
    if (galloper_game_get(game, 0, GALLOPER_ATTRIBUTE_X, &x) == GALLOPER_OK)
        print_wrapped(
            STYLE_PLAIN,
            asks_distances(game)
                ? "You are asked for each distance, and `place` keeps the map up to date."
                : "Distances come from the map, so `place` what moves (or start with --tape).");
    print_wrapped(STYLE_PLAIN, path ? text_format("Every step is saved in %s.", text_clean(path))
                                    : "The game is not being saved; `write FILE` starts that.");
    puts("`help` lists what you can type.\n");
}

void console_converse(galloper_table *host, savefile *file)
{
    console now = {.host = host, .file = file, .result_age = SCREEN_LINES};
    lines_complete_with(words_after, host);
    /* While the table only asks how the game is played, its file is left as it was. */
    const char *trouble = count_in(host, GALLOPER_SECTION_STORY) ? keep(host, file) : NULL;
    const size_t mark = text_mark();
    for (bool is_first = true, goes_on = true; goes_on; is_first = false) {
        if (trouble)
            fail("%s", trouble);
        text_release(mark);
        show_story(&now);
        flush_output();
        if (duty_of(host, GALLOPER_DUTY_GO_ON)) {
            trouble = say(host, file, (line){.text = ""});
        } else if (duty_of(host, GALLOPER_DUTY_QUIT)) {
            trouble = leave(&now);
            goes_on = trouble != NULL;
        } else {
            if (is_first)
                introduce(&now);
            show_question(&now);
            goes_on = take_line(&now);
        }
    }
    lines_complete_with(NULL, NULL);
    file->path = NULL;
    free(now.path);
}

void console_serve(galloper_table *host, savefile *file)
{
    char *reply = NULL;
    uint64_t room = 0;
    for (const size_t mark = text_mark();; text_release(mark)) {
        uint64_t length = 0;
        galloper_status status = galloper_table_json(host, reply, room, &length);
        if (length >= room) {
            room = 2 * length + 1;
            reply = resize(reply, (size_t)room, 1);
            status = galloper_table_json(host, reply, room, NULL);
        }
        must(status);
        puts(reply);
        flush_output();
        const line got = line_read();
        if (!got.text)
            break;
        (void)say(host, file, got);
    }
    free(reply);
}
