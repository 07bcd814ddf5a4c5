#include "import/counts.h"

#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

enum {
    MOST_UNITS = 99,
    MOST_WITHOUT_NOUN = 9 /* more than this of "hussars" are likely men */
};

/* What the number at the start of a name is. */
typedef struct number {
    enum {
        NO_NUMBER,
        TIMES,      /* "3 x Line" */
        COUNT,      /* "3 Line battalions" */
        REGIMENTAL, /* "42 Highlanders" */
        EITHER,     /* "7 Hussars" */
        UNCLEAR     /* "600 Highlanders" */
    } meaning;
    int32_t value;
    const char *rest;
} number;

static const char plurals[] =
    "battalions bataillons bataillone batallones bns btns batts regiments regimenter regts rgts "
    "squadrons escadrons eskadronen schwadronen sqns sqdns batteries batterien btys companies "
    "compagnies coys brigades bdes divisions units";

/* After a number, these make it part of a name: "27 Line Regiment", "12 pdr guns". */
static const char singulars[] = "batt* bataillon bn btn regiment regt rgt squadron sqn bty troop "
                                "company coy brigade bde div* corps korps pdr pounder lb inch in";

/* The size of the sign for "times" that starts here, or 0. */
static size_t times_at(const char *at)
{
    return glpr_lower(*at) == 'x' ? 1 : strncmp(at, "\u00D7", 2) == 0 ? 2 : 0;
}

const char *glpr_count_first(glpr_draft *draft, const char *text)
{
    for (const char *space = text; (space = strchr(space, ' ')) != NULL; space++) {
        const bool is_bracketed = space[1] == '(';
        const size_t sign = times_at(space + 1 + is_bracketed);
        const char *digits = space + 1 + is_bracketed + sign;
        digits += sign && *digits == ' ';
        const int size = sign ? (int)glpr_count_digits(digits) : 0;
        const char *end = digits + size;
        /* Not that of "6 x 12 pdr". */
        if (size && strchr(is_bracketed ? ")" : " ,", *end) && (digits[-1] != ' ' || !*end))
            return glpr_pool_format(&draft->pool, "%.*s x %.*s%s", size, digits,
                                    (int)(space - text), text, end + (*end == ')'));
    }
    return text;
}

/* The number, in digits or as a word, that is the first `size` bytes of a text; or 0. */
static int32_t value_of(const char *text, size_t size)
{
    static const char *const words[] = {"one",   "two",   "three", "four", "five",   "six",
                                        "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    const glpr_label start = glpr_excerpt(text, size);
    int32_t value = 0;
    for (int32_t i = 0; i < GLPR_COUNT(words); i++)
        value = glpr_same(start.text, words[i]) ? i + 1 : value;
    for (const char *digit = start.text; glpr_is_digit(*digit) && value <= MOST_UNITS; digit++)
        value = 10 * value + *digit - '0';
    return value;
}

static number number_before(const char *name)
{
    const size_t digits = glpr_count_digits(name);
    const size_t size = digits ? digits : strcspn(name, " ");
    const int32_t value = value_of(name, size);
    const char *rest = glpr_skip_spaces(name + size);
    const size_t sign = value ? times_at(rest) : 0;
    if (sign && (sign > 1 || rest[sign] == ' '))
        return (number){TIMES, value, glpr_skip_spaces(rest + sign)};
    if (!value || name[size] != ' ')
        return (number){digits && name[size] == ',' ? UNCLEAR : NO_NUMBER, value, rest};

    const glpr_label own = glpr_excerpt(rest, strcspn(rest, "([,:;"));
    const bool is_named = glpr_count_words(own.text, singulars);
    const bool is_few = value <= MOST_WITHOUT_NOUN && glpr_sense_of(own.text).arm;
    /* A regiment's name would have capitals. */
    const bool is_common_noun =
        glpr_is_lower(*glpr_last_word(own.text)) && !glpr_count_words(own.text, "de a");
    if (glpr_count_words(own.text, plurals) ||
        (is_common_noun && is_few && (value == 1 || !is_named)))
        return (number){COUNT, value, rest};
    if (is_named)
        return (number){NO_NUMBER, value, rest};
    if (is_common_noun || value > MOST_UNITS || glpr_has_digit(own.text))
        return (number){UNCLEAR, value, rest};
    return (number){is_few ? EITHER : REGIMENTAL, value, rest};
}

int32_t glpr_count_in(const char *name)
{
    const number start = number_before(name);
    return start.meaning == TIMES || start.meaning == COUNT ? start.value : 0;
}

/* `usage` has a bit for each meaning that a number has in the node's file. */
static void settle_count(glpr_draft *draft, int32_t index, int32_t usage)
{
    glpr_node *node = &draft->nodes[index];
    number start = number_before(glpr_count_first(draft, node->name));
    const bool has_counts = usage >> COUNT & 1;
    if (start.meaning == EITHER && !*node->kind && has_counts != (usage >> REGIMENTAL & 1))
        start.meaning = has_counts ? COUNT : REGIMENTAL;
    node->has_unclear_number =
        start.meaning == UNCLEAR || (start.meaning == EITHER && start.value > 1);
    if (start.meaning != TIMES && start.meaning != COUNT)
        return;
    if (start.value > MOST_UNITS) {
        GLPR_REPORT(draft, GALLOPER_ERROR_LIMIT, glpr_spot_of(draft, node, GLPR_COLUMN_NAME),
                    "\"%.60s\" counts too many units; one line can stand for at most %d",
                    node->name, MOST_UNITS);
        return;
    }
    node->name = start.rest;
    node->first_of_count = index;
    for (int32_t made = 1; made < start.value; made++)
        glpr_draft_copy(draft, made == 1 ? index : draft->count - 1);
}

void glpr_settle_counts(glpr_draft *draft)
{
    int32_t *usages = glpr_pool_zeros(&draft->pool, draft->section_count);
    for (int32_t i = 0; usages && i < draft->count; i++)
        usages[draft->nodes[i].section] |= 1 << number_before(draft->nodes[i].name).meaning;
    for (int32_t i = 0, given = draft->count; usages && i < given && glpr_draft_can_go_on(draft);
         i++) {
        const glpr_node *node = &draft->nodes[i];
        if (!glpr_has_children(node) && node->commander != GALLOPER_NONE && !*node->id &&
            !draft->sections[node->section].is_as_written)
            settle_count(draft, i, usages[node->section]);
    }
}
