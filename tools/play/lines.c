#include "play/lines.h"

#include "cli/terminal.h"
#include "cli/text.h"

#include <errno.h>
#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LONGEST_LINE = 4096,
    HISTORY_SIZE = 1000
};

/* There is one terminal, and libedit's callbacks take no argument of ours. */
static struct {
    EditLine *editor;
    History *history;
    char *prompt;
    completer *words;
    const void *context;
} terminal;

bool at_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

line line_read(void)
{
    char *text = text_room(LONGEST_LINE);
    line got = {.text = text};
    size_t length = 0;
    int byte = getchar();
    if (byte == EOF)
        got.text = NULL;
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (length == LONGEST_LINE)
            got.fault = "the line is too long";
        else if (byte == '\0')
            got.fault = "the line has a NUL byte in it";
        else
            text[length++] = (char)byte;
    }
    if (ferror(stdin))
        fail("cannot read standard input: %s", strerror(errno));
    text[length - (length > 0 && text[length - 1] == '\r')] = '\0';
    return got;
}

void lines_complete_with(completer *words, const void *context)
{
    terminal.words = words;
    terminal.context = context;
}

/* The bytes that two strings begin with alike, in whole characters. */
static int common_start(const char *first, const char *second)
{
    int length = 0;
    while (first[length] && first[length] == second[length])
        length++;
    while (length > 0 && (first[length] & 0xC0) == 0x80)
        length--;
    return length;
}

static int compare_words(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

/* The words that begin with the stem, sorted and each once. */
static word_list completions(const char *before, const char *stem)
{
    if (!terminal.words)
        return (word_list){0};
    const word_list all = terminal.words(terminal.context, before);
    qsort(all.words, (size_t)all.count, sizeof *all.words, compare_words);
    word_list kept = {all.words, 0};
    for (int32_t i = 0; i < all.count; i++)
        if (text_starts(all.words[i], stem) &&
            (kept.count == 0 || strcmp(all.words[i], kept.words[kept.count - 1]) != 0))
            kept.words[kept.count++] = all.words[i];
    return kept;
}

static unsigned char complete(EditLine *editor, int key)
{
    (void)key;
    const LineInfo *info = el_line(editor);
    const char *typed = text_format("%.*s", (int)(info->cursor - info->buffer), info->buffer);
    const char *stem = strrchr(typed, ' ') ? strrchr(typed, ' ') + 1 : typed;
    const char *before = text_format("%.*s", (int)(stem - typed), typed);

    const word_list fitting = completions(before, stem);
    if (fitting.count == 0)
        return CC_ERROR;

    const char *first = fitting.words[0];
    const char *shared =
        fitting.count == 1
            ? text_format("%s ", first)
            : text_format("%.*s", common_start(first, fitting.words[fitting.count - 1]), first);
    if (strlen(shared) > strlen(stem))
        return el_insertstr(editor, shared + strlen(stem)) == 0 ? CC_REFRESH : CC_ERROR;
    putchar('\n');
    flow listed = flow_begin("", 2, 0);
    for (int32_t i = 0; i < fitting.count; i++)
        flow_add(&listed, fitting.words[i]);
    flow_end();
    return CC_REDISPLAY;
}

static char *current_prompt(EditLine *editor)
{
    (void)editor;
    return terminal.prompt;
}

static void close_editor(void)
{
    el_end(terminal.editor);
    history_end(terminal.history);
}

static void open_editor(void)
{
    /* libedit drops accents unless the locale has them, and all our text is UTF-8. */
    if (!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        (void)setlocale(LC_CTYPE, "C.UTF-8");

    EditLine *editor = terminal.editor = el_init("galloper", stdin, stdout, stderr);
    terminal.history = history_init();
    if (!editor || !terminal.history || atexit(close_editor) != 0)
        must(GALLOPER_ERROR_MEMORY);
    HistEvent event;
    (void)history(terminal.history, &event, H_SETSIZE, HISTORY_SIZE);
    (void)history(terminal.history, &event, H_SETUNIQUE, 1);
    (void)el_set(editor, EL_HIST, history, terminal.history);
    (void)el_set(editor, EL_EDITOR, "emacs");
    (void)el_set(editor, EL_SIGNAL, 1);
    (void)el_set(editor, EL_PROMPT, current_prompt);
    /* el_set() would make wide copies of these strings, and never free them. */
    (void)el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", complete);
    (void)el_set(editor, EL_BIND, "^I", "complete", NULL);
    (void)el_source(editor, NULL);
}

static void interrupt_reading(int number)
{
    (void)number;
}

/* Ctrl-C ends the input as Ctrl-D does, so that an unsaved game is not lost to a slip. */
static line edit_line(const char *prompt)
{
    if (!terminal.editor)
        open_editor();
    terminal.prompt = text_format("%s", prompt);

    struct sigaction before;
    (void)sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt_reading}, &before);
    int count = 0;
    const char *typed = el_gets(terminal.editor, &count);
    (void)sigaction(SIGINT, &before, NULL);
    if (!typed || count <= 0) {
        putchar('\n');
        return (line){0};
    }

    const char *text = text_format("%.*s", (int)strcspn(typed, "\n"), typed);
    HistEvent event;
    if (*text)
        (void)history(terminal.history, &event, H_ENTER, text);
    return (line){.text = text};
}

line line_ask(const char *prompt)
{
    const bool edited = at_terminal();
    printf("%s", edited ? "" : prompt);
    flush_output();
    if (edited)
        return edit_line(prompt);
    const line got = line_read();
    puts(got.text && !got.fault ? text_clean(got.text) : "");
    return got;
}

bool confirm(const char *question)
{
    puts(styled(STYLE_YELLOW, question));
    const char *words[1];
    const line got = line_ask("yes or no> ");
    return got.text && !got.fault && text_split(got.text, " \t", words, 1) == 1 &&
           (text_same(words[0], "yes") || text_same(words[0], "y"));
}
