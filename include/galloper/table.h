/**
 * @file
 * A table is a game as people play it. It takes a line that a player has typed, and replies with
 * the story of what happened, the next question and a menu of choices.
 *
 * A host makes a table, shows its reply, and then passes on each line that a player gives:
 * galloper_table_say(), then galloper_table_json() or galloper_table_text(). When the reply has
 * ::GALLOPER_DUTY_SAVE, it stores galloper_table_to_text() before it shows anything.
 *
 * Players with screens of their own have seats. Pass on a player's line as `as SIDE LINE`: it can
 * do only what that side may, and the reply is that side's. A line with no `as` is the umpire's.
 * `as SIDE news`, or `news` for the umpire, gives a reply with all that he has yet to be told.
 */
#ifndef GALLOPER_TABLE_H
#define GALLOPER_TABLE_H

#include <galloper/simulation.h>

GALLOPER_BEGIN_DECLS

/** A game, with what its players have asked for ahead of time, and its reply to the last line. */
typedef struct galloper_table galloper_table;

/**
 * How a table is run. A switch is 0 or 1. With all zeros, people play both sides, nothing is
 * hidden, and the table rolls the game's seeded dice.
 */
typedef struct galloper_table_options {
    /** For programs: lines are the protocol's steps and queries, and nothing is automatic. */
    int32_t exact;
    int32_t real_dice;  /**< Ask what the players threw, as it does anyway once they have. */
    int32_t real_chits; /**< Likewise, ask which chit they drew. */
    int32_t no_skip;    /**< Ask even those officers who have nothing new to pass on. */
    galloper_commander automatic[2]; /**< By side, the built-in commander who plays it; or 0. */
    /** Two players take turns at one screen, and keep secrets. Seats do not need this. */
    int32_t secret;
    int32_t open;        /**< Show the secrets of a side that a commander plays. */
    int32_t reserved[8]; /**< Zero. */
} galloper_table_options;

/** A list of texts in a reply: one of ::galloper_section_values. With `exact`, most are empty. */
typedef int32_t galloper_section;

/** The values of ::galloper_section. */
enum galloper_section_values {
    GALLOPER_SECTION_STORY = 1,    /**< What the last line brought about, or asked to see. */
    GALLOPER_SECTION_RESULT = 2,   /**< The latest roll, however long ago, to keep in sight. */
    GALLOPER_SECTION_QUESTION = 3, /**< The question, and then any notes on how to answer it. */
    GALLOPER_SECTION_MENU = 4,     /**< The choices laid out as lines, folded if they are many. */
    GALLOPER_SECTION_CHOICES = 5,  /**< For each choice, the line that takes it. */
    GALLOPER_SECTION_PROMPT = 6,   /**< One text, to stand before the cursor. */
    GALLOPER_SECTION_VERBS = 7,    /**< The words that can begin a line, for completion. */
    GALLOPER_SECTION_NAMES = 8,    /**< The ids that can follow them. */
    GALLOPER_SECTION_DUTIES = 9    /**< What only the host can do, in the order to do it. */
};

/** How a text is best shown: one of ::galloper_look_values. */
typedef int32_t galloper_look;

/** The values of ::galloper_look. In a header, a row or a list, tabs separate the cells. */
enum galloper_look_values {
    GALLOPER_LOOK_PLAIN = 1,  /**< A sentence. */
    GALLOPER_LOOK_TITLE = 2,  /**< One that begins something. */
    GALLOPER_LOOK_GOOD = 3,   /**< Good news. */
    GALLOPER_LOOK_BAD = 4,    /**< Bad news. */
    GALLOPER_LOOK_ASIDE = 5,  /**< Bookkeeping. */
    GALLOPER_LOOK_HEADER = 6, /**< The heads of the columns in the rows that follow. */
    GALLOPER_LOOK_ROW = 7,    /**< A cell for each of those columns. */
    GALLOPER_LOOK_LIST = 8    /**< A heading, which may be empty, and then items. */
};

/** Something for the host to do: one of ::galloper_duty_values. Later releases may add more. */
typedef int32_t galloper_duty;

/** The values of ::galloper_duty. */
enum galloper_duty_values {
    GALLOPER_DUTY_SAVE = 1,  /**< The table has changed: store it, or galloper_table_refuse(). */
    GALLOPER_DUTY_CLEAR = 2, /**< Another player will look: wipe all that was shown before. */
    GALLOPER_DUTY_WRITE = 3, /**< The player wants the game kept in the file that the text names. */
    GALLOPER_DUTY_GO_ON = 4, /**< The computer plays on: show this, then say an empty line. */
    GALLOPER_DUTY_QUIT = 5   /**< The player wants to leave, or a game with no players is over. */
};

/** What a text in a reply is. */
typedef struct galloper_item {
    galloper_look look;        /**< How to show it. */
    galloper_event_kind event; /**< In a story, the kind of event that it tells; or 0. */
    int32_t number;            /**< A choice's number on the menu; or 0. */
    galloper_duty duty;        /**< A duty; or 0. */
    int32_t reserved[4];       /**< Zero. */
} galloper_item;

/**
 * Makes a table with a copy of a game, and plays on until a player is needed. A host that keeps
 * the table's text stores it now, whatever the reply's duties.
 * @param options It may be NULL, which means all zeros.
 */
GALLOPER_API galloper_status galloper_table_new(const galloper_game *game,
                                                const galloper_table_options *options,
                                                galloper_table **table, galloper_error *error);

/**
 * Writes a save of the game, with all else that the table knows: who plays, what is secret,
 * the choices made ahead of time, the answers that can be undone, any question that is waiting, and
 * what each side has yet to be shown. Anything that reads a save can read this too.
 * @param limit The most bytes that the text may have; 0 for ::GALLOPER_LIMIT_FILE.
 * @return ::GALLOPER_ERROR_LIMIT if reading with the same @p limit would refuse it.
 */
GALLOPER_API galloper_status galloper_table_to_text(const galloper_table *table, uint64_t limit,
                                                    char *buffer, uint64_t capacity,
                                                    uint64_t *length);

/**
 * Reads a table, which takes the next line just as the one that was written would have. Its reply
 * has no story, and puts the question again; with seats it has nothing, since no line has said who
 * is looking, so say `as SIDE news`. A save with no table's part cannot say who plays or what is
 * secret, so the table then shows nothing, and asks.
 * @param limit The most bytes that the text may have; 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_table_from_text(const void *bytes, uint64_t size,
                                                      uint64_t limit, galloper_table **table,
                                                      galloper_error *error);

/**
 * Greets people who come back to one screen, after galloper_table_from_text(). A secret game shows
 * nothing until a player takes the screen. A table that has seats asks how the game is played, and
 * so does an exact one, unless it was secret or had a commander before. This is not a line, so
 * galloper_table_refuse() does not take it back; if it cannot be stored, read the table again.
 * @param options What to add to the stored options; it may be NULL. Commanders replace the stored
 * ones, and `secret` or `open` replaces both of those. With any of these, the players are not
 * asked. With `exact`, the stored options are put aside until the players come back.
 */
GALLOPER_API galloper_status galloper_table_resume(galloper_table *table,
                                                   const galloper_table_options *options,
                                                   galloper_error *error);

/** Frees a table. */
GALLOPER_API void galloper_table_free(galloper_table *table);

/**
 * Takes a line of up to 4,096 bytes, wholly or not at all. A line that is refused changes only the
 * reply, which then says why; ::GALLOPER_ERROR_MEMORY leaves even that as it was.
 * @param line What a player typed, with `as SIDE` in front of it if he has a seat.
 */
GALLOPER_API galloper_status galloper_table_say(galloper_table *table, const char *line,
                                                galloper_error *error);

/**
 * Takes back the line just said, as if it had been refused with this @p status and sentence. Use
 * it when the table cannot be stored. It allocates nothing, so it works when memory has run out.
 * @param status Any but ::GALLOPER_OK, such as ::GALLOPER_ERROR_SYSTEM.
 * @param why The sentence for the reply.
 */
GALLOPER_API galloper_status galloper_table_refuse(galloper_table *table, galloper_status status,
                                                   const char *why);

/**
 * The whole game, secrets and all. It belongs to the table, and is valid only until the table next
 * changes. While a `fix` waits for the answer to a question that it raised, this is still the game
 * from before the `fix`.
 */
GALLOPER_API const galloper_game *galloper_table_game(const galloper_table *table);

/** The reply to the last line, as one line of JSON. The manual's page on tables has its keys. */
GALLOPER_API galloper_status galloper_table_json(const galloper_table *table, char *buffer,
                                                 uint64_t capacity, uint64_t *length);

/**
 * The same, with only those parts that a host draws. Whether the line was taken, and why not, is
 * always there.
 * @param parts Their names, separated by spaces or commas, such as "story ask choices"; the page
 * on tables lists them. It may be NULL, for the usual ones.
 * @return ::GALLOPER_ERROR_UNKNOWN if one is no part's name.
 */
GALLOPER_API galloper_status galloper_table_json_parts(const galloper_table *table,
                                                       const char *parts, char *buffer,
                                                       uint64_t capacity, uint64_t *length);

/**
 * Describes a text of the reply, counted from 0.
 * @return ::GALLOPER_ERROR_RANGE after the section's last.
 */
GALLOPER_API galloper_status galloper_table_item(const galloper_table *table,
                                                 galloper_section section, int32_t index,
                                                 galloper_item *item);

/**
 * A text of the reply, counted from 0 as by galloper_table_item().
 */
GALLOPER_API galloper_status galloper_table_text(const galloper_table *table,
                                                 galloper_section section, int32_t index,
                                                 char *buffer, uint64_t capacity, uint64_t *length);

/** A request as a JSON object: its `roll`, and the fields that such a roll reads. */
GALLOPER_API galloper_status galloper_request_json(const galloper_rules *rules,
                                                   const galloper_request *request, char *buffer,
                                                   uint64_t capacity, uint64_t *length);

/** A result as a JSON object, with the keys that it has in a reply. */
GALLOPER_API galloper_status galloper_result_json(const galloper_rules *rules,
                                                  const galloper_result *result, char *buffer,
                                                  uint64_t capacity, uint64_t *length);

/**
 * An accepted step, counted from 0, as a JSON object with its `step` and its `events`.
 * @param index Below the prompt's `steps`.
 */
GALLOPER_API galloper_status galloper_game_log_json(const galloper_game *game, int32_t index,
                                                    char *buffer, uint64_t capacity,
                                                    uint64_t *length);

GALLOPER_END_DECLS

#endif
