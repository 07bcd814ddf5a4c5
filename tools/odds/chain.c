/* The chain of command that an order goes down: the officer asked about, and then each --then. */
#include "odds/question.h"

enum {
    MOST_WORDS = 4 /* personality, initiative, distance and current order */
};

static const char troops[] = "troops";

/* A word after the initiative is an order if it is on the ladder, and otherwise a distance. */
static void read_detail(const question *asked, const char *word, galloper_request *link)
{
    if (link->personality && !link->current &&
        !galloper_rules_place(asked->rules, "ladder", word, &link->current, NULL))
        return;
    /* A bare number is one length throughout, whatever a variant's unit. */
    const galloper_length unit = rules_number(asked->runs->rules, "unit");
    if (link->distance || galloper_length_parse(word, unit, &link->distance, NULL) ||
        link->distance < 0)
        fail("--then: \"%s\" is out of place; an officer may have one distance and one order "
             "from the ladder, and troops only a distance",
             word);
}

static galloper_request read_link(const question *asked, const char *text)
{
    const char *words[MOST_WORDS];
    const int32_t count = text_split(text, ", ", words, COUNT(words));
    const bool is_officer = count && !text_same(words[0], troops);
    const int32_t needed = is_officer ? 2 : 1;
    uint64_t initiative = 0;
    if (count < needed || count > COUNT(words) ||
        (is_officer && (!text_to_number(words[1], &initiative) || !initiative || initiative > 3)))
        fail("--then takes a personality and an initiative of 1 to 3, as in steady,2, or the "
             "word troops; not \"%s\"",
             text);
    galloper_request link = {.initiative = (int32_t)initiative};
    galloper_error error;
    if (is_officer &&
        galloper_name_parse(GALLOPER_NAMES_PERSONALITY, words[0], &link.personality, &error))
        fail("--then: %s", error.message);
    for (int32_t i = needed; i < count; i++)
        read_detail(asked, words[i], &link);
    return link;
}

void chain_read(const arguments *given, question *asked)
{
    int32_t count = 0;
    while (option_each(given, "then", count))
        count++;
    /* The commander-in-chief and the first officer take two levels. */
    if (count > GALLOPER_LIMIT_LEVELS - 2)
        fail("--then can be given at most %d times", GALLOPER_LIMIT_LEVELS - 2);
    galloper_request *links = pooled_array((size_t)count + 1, sizeof *links);
    for (int32_t i = 1; i <= count; i++) {
        links[i] = read_link(asked, option_each(given, "then", i - 1));
        if (i < count && !links[i].personality)
            fail("troops pass no order on, so --then troops must come last");
    }
    asked->links = links;
    asked->link_count = count + 1;
}

const galloper_request *chain_of(const question *asked)
{
    asked->links[0] = asked->request;
    return asked->links;
}

const char *chain_text(const question *asked)
{
    const char *text = "";
    for (int32_t i = 1; i < asked->link_count; i++) {
        const galloper_request *link = &asked->links[i];
        text = text_format(
            "%s\nthen to %s, %s", text,
            link->personality ? recipient_text(asked->rules, link) : "the troops",
            link->distance ? text_format("carried %s", length_text(asked->rules, link->distance))
                           : "within the radius");
    }
    return text;
}

json_t *chain_json(const question *asked)
{
    json_t *links = json_array();
    for (int32_t i = 1; i < asked->link_count; i++) {
        const galloper_request *link = &asked->links[i];
        json_t *each = json_object();
        put_text(each, "personality", galloper_name(GALLOPER_NAMES_PERSONALITY, link->personality));
        put(each, "initiative", link->initiative ? json_integer(link->initiative) : json_null());
        put_text(each, "current",
                 link->current ? rules_word(asked->rules, "ladder", link->current) : NULL);
        put_int(each, "distance", link->distance);
        append(links, each);
    }
    return links;
}
