#include "import/header.h"

#include "base/length.h"
#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

/* How far a header is looked for. */
enum {
    MOST_TITLE_ROWS = 100,
    MOST_CELLS_JUDGED = 300,
    SURE_COUNT = 4 /* of known columns, after which no better row is looked for */
};

/* The headers for each role beside its own name, for the claims from GLPR_USUAL down. */
static const char *const headers[GLPR_ROLES][GLPR_POSSIBLE - GLPR_USUAL + 1] = {
    [GALLOPER_ATTRIBUTE_KIND] = {"type|arm|unit type|troop type",
                                 "branch|arm of service|category|unit kind|types|echelon|"
                                 "arme|typ|tipo|arma|gattung|truppengattung|waffengattung",
                                 "class|role|rank|troops|service"},
    [GALLOPER_ATTRIBUTE_SIDE] = {"faction|team", "army|sides", "camp|seite|partei|bando"},
    [GALLOPER_ATTRIBUTE_COMMANDER] =
        {"reports to|parent|superior|commanded by|commander id",
         "parent id|parent unit|parent name|parent formation|parent command|parent key|pid|"
         "attached to|assigned to|belongs to|part of|under|subordinate to|superior id|"
         "superior unit|reports to id|reporting to|higher formation|higher hq|commanders|"
         "sup\u00E9rieur|superieur|superiore|vorgesetzter|unterstellt",
         NULL},
    [GALLOPER_ATTRIBUTE_RATING] = {"command rating", "ratings",
                                   "quality|grade|class|morale|skill|ability|leadership|experience|"
                                   "training|cr|cv|command value|staff rating|troop quality|"
                                   "unit quality|leader quality|rtg|qual|elan|valeur|"
                                   "qualit\u00E9|qualit\u00E4t|calidad|moral"},
    [GALLOPER_ATTRIBUTE_PERSONALITY] = {"character|temperament", NULL, "trait|traits|temper|style"},
    [GALLOPER_ATTRIBUTE_INITIATIVE] = {"init|initiative rating", NULL, "ini"},
    [GALLOPER_ATTRIBUTE_RADIUS] = {"command radius", NULL, "command range|command span"},
    [GALLOPER_ATTRIBUTE_FOOT_RADIUS] = {"infantry radius|radius foot|radius infantry", NULL, NULL},
    [GALLOPER_ATTRIBUTE_OBJECTIVES] = {"objective", NULL, NULL},
    [GALLOPER_ATTRIBUTE_ARRIVES] = {"arrival|arrival turn|arrives on|enters",
                                    "entry turn|turn of arrival|turn of entry|arrives turn|"
                                    "reinforcement turn",
                                    "turn|entry|arrival time|entry time|reinforcement|arrived|eta"},
    [GALLOPER_ATTRIBUTE_X] = {"x position|x pos|x coordinate", NULL, NULL},
    [GALLOPER_ATTRIBUTE_Y] = {"y position|y pos|y coordinate", NULL, NULL},
    [GALLOPER_ATTRIBUTE_ORDER] = {"orders|starting order|initial order", NULL, NULL},
    [GLPR_COLUMN_ID] = {"identifier|key|code", "unit id|uid", NULL},
    [GLPR_COLUMN_NAME] =
        {"unit|unit name",
         "formation|formation name|formation unit|unit formation|names|units|"
         "designation|regiments and others|nom|nombre|nome|unit\u00E9|einheit|unidad",
         NULL},
    [GLPR_ROLE_LEADER] = {NULL,
                          "leader|leader name|commander name|general|officer|co|"
                          "commanding officer|commanding general|led by|commandant|cdr|"
                          "chef|kommandeur|befehlshaber|comandante|jefe",
                          NULL},
    [GLPR_ROLE_PATH] = {NULL, "path|hierarchy|outline|oob path|unit path|full path", NULL},
    [GLPR_ROLE_DEPTH] = {NULL, "level|depth|indent|tier|lvl", NULL},
    [GLPR_ROLE_OFFICER_RATING] = {NULL,
                                  "leader rating|commander rating|officer rating|general rating|"
                                  "generals rating|ldr rating",
                                  NULL},
    [GLPR_ROLE_UNIT_RATING] = {NULL, "unit rating|troop rating|troops rating", NULL},
};

/* These help to tell a header from a title, and are not misspellings of anything. */
static const char common_notes[] =
    "strength|men|notes|size|command|nation|nationality|bases|no|nr|ref";
static const char other_words[] =
    "site|sire|ride|wide|tide|hide|slide|aide|fame|game|same|king|find|mind|wind|border|older|"
    "commands|commando|commanded|ratio|raging|routing|raking|patent|arrived";

static glpr_role role_called(const char *word)
{
    static const char *const others[] = {"leader", "level", "path", "depth"};
    for (int32_t i = 0; i < GLPR_COUNT(others); i++)
        if (glpr_alike(word, others[i]))
            return GLPR_ROLE_LEADER + i;
    return glpr_alike(word, "parent") ? GALLOPER_ATTRIBUTE_COMMANDER : glpr_column_find(word);
}

static galloper_status parse_choice(char *line, glpr_mapping *mapping, galloper_error *error)
{
    char *header = strchr(line, '=');
    if (!header || !*glpr_skip_spaces(header + 1))
        return GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                         "\"%.60s\" needs a column and its header, as in rating=Quality", line);
    *header++ = '\0';
    if (mapping->count == GLPR_MOST_CHOICES)
        return GLPR_FAIL(error, GALLOPER_ERROR_LIMIT, "at most %d columns can be named",
                         GLPR_MOST_CHOICES);
    struct glpr_column_choice *choice = &mapping->items[mapping->count++];
    choice->role = role_called(line);
    if (!choice->role && !glpr_alike_any(line, "note|notes"))
        return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN,
                         "a roster has no column \"%.60s\"; put one such as name, kind, rating, "
                         "commander, leader, level or note before the =, and your header after it",
                         glpr_trim(line));
    return glpr_label_name(header, &choice->header, error);
}

galloper_status glpr_mapping_parse(const char *lines, glpr_mapping *mapping, galloper_error *error)
{
    while (*(lines = glpr_skip_spaces(lines))) {
        char line[2 * sizeof(glpr_label)];
        glpr_text text = GLPR_TEXT_IN(line);
        const size_t size = strcspn(lines, "\n");
        glpr_put_bytes(&text, lines, size);
        GLPR_TRY(parse_choice(line, mapping, error));
        lines += size;
    }
    return GALLOPER_OK;
}

/* A header with any of the wide brackets of East Asian keyboards made plain. */
static bool read_plainly(const char *header, glpr_label *plain)
{
    static const char *const wide[] = {"\uFF08", "\uFF09", "\uFF3B", "\uFF3D", "\u3010", "\u3011"};
    if (glpr_label_name(header, plain, NULL) != GALLOPER_OK)
        return false;
    for (int32_t i = 0; i < GLPR_COUNT(wide); i++) {
        for (char *at = plain->text; (at = strstr(at, wide[i])) != NULL;) {
            const char *rest = at + strlen(wide[i]);
            *at++ = "()"[i % 2];
            memmove(at, rest, strlen(rest) + 1);
        }
    }
    return true;
}

/* Cuts "(cm)", "[in]", "_mm", " in cm" or a remark in brackets off a header; gives any unit. */
static galloper_length cut_unit(char *header)
{
    char *bracket = strpbrk(header, "([");
    if (bracket) {
        *bracket++ = '\0';
        bracket[strcspn(bracket, ")]")] = '\0';
        const char *inside = glpr_trim(bracket);
        return glpr_unit_parse(inside + (strncmp(inside, "in ", 3) == 0 ? 3 : 0));
    }
    char *last = header + strlen(header);
    while (last > header && !strchr(" _,/-", last[-1]))
        last--;
    const galloper_length unit = last > header ? glpr_unit_parse(last) : 0;
    if (unit)
        *(last - header > 4 && strncmp(last - 4, " in ", 4) == 0 ? last - 4 : last) = '\0';
    return unit;
}

/* "Corps", "Regiment or battery" or "Level 2" is a level, and "Corps commander" its leader. */
static glpr_role role_by_echelon(const char *header)
{
    const glpr_sense sense = glpr_sense_of_kind(header);
    const size_t letters = strcspn(header, "0123456789");
    if (header[letters])
        return glpr_alike_any(glpr_excerpt(header, letters).text, "level|lvl|l") ? GLPR_ROLE_LEVEL
                                                                                 : 0;
    const bool has_filler = strstr(header, " or ") || strstr(header, "ame");
    if (!sense.echelon || sense.known + has_filler < sense.words ||
        glpr_alike_any(header, "reserve|column|cinc|chief|battalions|squadrons|companies"))
        return 0;
    return sense.rank ? GLPR_ROLE_LEADER : GLPR_ROLE_LEVEL;
}

static bool claims(const char *word, glpr_claim claim, glpr_heading *heading)
{
    for (glpr_role role = 1; role < GLPR_ROLES; role++) {
        const char *words = headers[role][claim - GLPR_USUAL];
        if (words && glpr_alike_any(word, words)) {
            heading->role = role;
            heading->claim = claim;
            return true;
        }
    }
    return false;
}

glpr_heading glpr_heading_of(const glpr_cell *cell, const glpr_mapping *mapping)
{
    glpr_heading heading = {.cell = cell, .claim = GLPR_LIKELY, .note = GALLOPER_NONE};
    glpr_label whole;
    if (!read_plainly(cell->text, &whole))
        return heading;
    glpr_label stem = whole;
    heading.unit = cut_unit(stem.text);
    for (int32_t i = 0; i < mapping->count; i++) {
        const char *chosen = mapping->items[i].header.text;
        if (glpr_alike(chosen, "")
                ? glpr_same(chosen, cell->text)
                : glpr_alike(chosen, cell->text) || glpr_alike(chosen, stem.text))
            return (glpr_heading){cell,         mapping->items[i].role, GLPR_CHOSEN,
                                  heading.unit, GALLOPER_NONE,          1U << i};
    }
    if ((heading.role = glpr_column_find(cell->text)) != 0) {
        heading.claim = GLPR_EXACT;
        return heading;
    }
    /* The brackets may be part of its name, as in "radius (foot)". */
    if (claims(whole.text, GLPR_USUAL, &heading) || claims(whole.text, GLPR_LIKELY, &heading))
        return heading;
    if ((heading.role = glpr_column_find(stem.text)) != 0) {
        heading.claim = GLPR_USUAL;
        return heading;
    }
    for (glpr_claim claim = GLPR_USUAL; claim <= GLPR_POSSIBLE; claim++)
        if (claims(stem.text, claim, &heading))
            return heading;
    heading.role = role_by_echelon(stem.text);
    return heading;
}

/* Counts the columns that a row names. */
typedef struct header_score {
    uint32_t roles;
    int32_t known;
} header_score;

static void count_cell(header_score *score, const glpr_cell *cell, const glpr_mapping *mapping)
{
    const glpr_heading heading = glpr_heading_of(cell, mapping);
    const bool is_new = !(score->roles >> heading.role & 1) || heading.role == GLPR_ROLE_LEVEL;
    score->roles |= 1U << heading.role;
    /* A header that the user has named is enough by itself. */
    score->known += heading.choice ? 2
                    : heading.role ? is_new
                                   : glpr_alike_any(cell->text, common_notes);
}

char glpr_delimiter_of(const char *text, const glpr_mapping *mapping)
{
    static const char delimiters[] = ",;\t|";
    const char *declared = text + (*text == '"');
    if (strncmp(declared, "sep=", 4) == 0 && declared[4] && strchr(delimiters, declared[4]))
        return declared[4];

    char best = '\0';
    int32_t most = 1;
    for (int32_t line = 0; line < MOST_TITLE_ROWS && *text && most < SURE_COUNT; line++) {
        const size_t length = strcspn(text, "\n");
        for (const char *delimiter = delimiters; *delimiter; delimiter++) {
            /* It is split at every delimiter, quoted or not. */
            const char endings[] = {*delimiter, '\n', '\0'};
            header_score score = {0};
            const char *rest = text;
            for (int32_t i = 0; i < MOST_CELLS_JUDGED && rest < text + length; i++) {
                const glpr_label cell = glpr_excerpt(rest, strcspn(rest, endings));
                count_cell(&score, &(glpr_cell){.text = cell.text}, mapping);
                rest += strcspn(rest, endings) + 1;
            }
            if (score.known > most) {
                most = score.known;
                best = *delimiter;
            }
        }
        text += length;
        text += strspn(text, "\n,;\t ");
    }
    return best;
}

const glpr_csv_row *glpr_header_find(const glpr_csv *table, const glpr_mapping *mapping)
{
    const glpr_csv_row *best = NULL;
    int32_t most = 1;
    for (int32_t row = 0; row < table->row_count && row < MOST_TITLE_ROWS && most < SURE_COUNT;
         row++) {
        header_score score = {0};
        for (int32_t i = 0; i < table->rows[row].count && i < MOST_CELLS_JUDGED; i++)
            count_cell(&score, &table->cells[table->rows[row].first + i], mapping);
        if (score.known > most) {
            most = score.known;
            best = &table->rows[row];
        }
    }
    return best;
}

/* Short words are too near to others to judge: "x" is one slip from any letter. */
static bool is_misspelling(const char *typed, const char *word, size_t size, size_t shortest)
{
    return size >= shortest &&
           glpr_edit_distance(typed, glpr_excerpt(word, size).text) <= (size >= 9 ? 2 : 1);
}

glpr_column glpr_misspelt_column(const char *header, const bool missing[GLPR_ROLES])
{
    glpr_label typed;
    if (!read_plainly(header, &typed))
        return 0;
    (void)cut_unit(typed.text);
    if (glpr_alike_any(typed.text, common_notes) || glpr_alike_any(typed.text, other_words))
        return 0;
    for (glpr_column column = 1; column <= GLPR_COLUMNS; column++) {
        const char *name = glpr_column_name(column);
        bool is_near = is_misspelling(typed.text, name, strlen(name), 4);
        for (const char *word = headers[column][0]; *word; word += *word == '|') {
            const size_t size = strcspn(word, "|");
            is_near |= is_misspelling(typed.text, word, size, 7);
            word += size;
        }
        if (is_near && missing[column])
            return column;
    }
    return 0;
}
