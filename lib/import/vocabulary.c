#include "import/vocabulary.h"

#include "base/unicode.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_WORD = 31,
    MOST_WORDS = 24
};

#define SIDES                                                                                      \
    "red blue attacker defender allied allies coalition french france british britain english "    \
    "anglo prussia* austria* russia* spanish spain portuguese dutch swedish swedes saxon "         \
    "bavaria* "                                                                                    \
    "ottoman american union federal confedera* royalist parliament* jacobite imperial"

typedef enum use {
    ANYWHERE,
    AS_SIDE,
    AS_KIND, /* too short or too common to mean anything in a name */
    AS_RANK  /* in a name, only before a person's: not "General Staff" or "Major's Horse" */
} use;

/*
 * A plural in -s is found too, a word that ends in * is a stem, and a hyphen joins two words. Where
 * a phrase has several ranks, arms or echelons, the highest row wins: so Horse Artillery is guns,
 * Foot Dragoons are foot, Life Guards are horse, and a Reserve Brigade is a brigade.
 */
static const struct entry {
    galloper_kind kind;
    glpr_echelon echelon;
    use use;
    const char *words;
} vocabulary[] = {
    {GLPR_KIND_OBJECTIVE, 0, AS_KIND, "objective obj"},
    {GALLOPER_KIND_GENERAL, GLPR_ARMY, AS_KIND, "cinc cic chief"},
    {GALLOPER_KIND_BRIGADIER, GLPR_BRIGADE, AS_RANK, "brig-gen*"},
    {GALLOPER_KIND_BRIGADIER, 0, AS_RANK, "brigadier gb gdb bg bgen colonel col oberst*"},
    {GALLOPER_KIND_GENERAL, 0, AS_RANK,
     "general* gen genl marshal field-marshal marechal feldmarschall gdd gdi gdk gl gm mg ltg fm "
     "fml fzm "
     "emperor archduke major maj lieutenant lt captain capt"},
    {GALLOPER_KIND_GENERAL, 0, AS_KIND,
     "commander cmdr cdr comd cmd command co officer leader ldr hq headquarters staff gd"},

    {GALLOPER_KIND_GUNS, 0, ANYWHERE,
     "gun artiller* artiglieria arty battery batteries batterie bty btry cannon howitzer mortar "
     "rocket pdr pounder rha rfa fussbatterie fussartillerie"},
    {GALLOPER_KIND_GUNS, 0, AS_KIND, "a art ha fa"},
    {GALLOPER_KIND_FOOT, 0, ANYWHERE, "foot infant* inf pied fuss dismounted"},
    {GALLOPER_KIND_HORSE, 0, ANYWHERE,
     "horse cavalry cav cavaler* cavaller* caballeria kavallerie* cheval chevau* mounted hussar* "
     "husar* dragoon dragons dragoner* cuirassier kurassier* kuirassier* carabinier karabinier* "
     "lancer lancier uhlan* ulan* cossack kosak* yeomanry gendarme mameluk* reiter* greys "
     "caballo cavallo pferd* dragones dragoni lancero coracero spahi sipahi"},
    {GALLOPER_KIND_HORSE, GLPR_BATTALION, ANYWHERE, "squadron sqn sqdn escadron eskadron*"},
    {GALLOPER_KIND_HORSE, 0, AS_KIND, "c h lc mc hc"},
    {GALLOPER_KIND_FOOT, 0, ANYWHERE,
     "grenadier* fusilier* musketeer musketier* rifle riflemen jager* jaeger* chasseur voltigeur "
     "tirailleur skirmisher sharpshooter highlander landwehr* militia grenz* marine zouave "
     "cacadore engineer sapper pioneer preobra* semenov* semyonov* izmai*"},
    {GALLOPER_KIND_HORSE, 0, ANYWHERE,
     "life-guard lifeguard du-corps de-corps chevalier-g* d-honneur d-afrique guide eclaireur"},
    {GALLOPER_KIND_FOOT, 0, ANYWHERE, "line ligne linie* leger legere guard garde gde volunteer"},
    {GALLOPER_KIND_FOOT, 0, AS_KIND, "i f li ln light regular conscript levy pike shot unit"},

    {0, GLPR_BATTALION, ANYWHERE, "battalion bataillon batallon bn btn company companies coy"},
    {0, GLPR_REGIMENT, ANYWHERE, "regiment regimiento regt rgt ir"},
    {0, GLPR_BRIGADE, ANYWHERE, "brigade brigada brigata bde brig"},
    {0, GLPR_DIVISION, ANYWHERE, "division divisione div"},
    {0, GLPR_CORPS, ANYWHERE, "corps korps armeekorps cuerpo"},
    {0, GLPR_WING, ANYWHERE, "wing aile flugel"},
    {0, GLPR_ARMY, ANYWHERE, "army armee ejercito armata"},
    {0, GLPR_CORPS, ANYWHERE, "column reserve vanguard rearguard"},
    {0, GLPR_ARMY, ANYWHERE, "forces"},

    {0, 0, AS_SIDE, SIDES},
};

/* The first words of the pairs above. Looking for a pair after every word would double the work. */
static const char before_hyphens[] = "brig field life du de chevalier d";

/* Beside an arm, these are not ranks but Light and Guard. */
static const char doubtful_ranks[] = "lt gd";

/* After a rank, these are surnames. */
static const char surnames[] = "cannon gun foot horse wing reiter* jager* jaeger* ulan* infantado";

/* What follows one of these is only mentioned: "Mere Foot escorting the artillery". */
static const char mentions[] = "with plus including incl escorting guarding supporting covering";

typedef struct word {
    char text[LONGEST_WORD + 1];
} word;

/* Cuts off the next run of letters, in lower case and without accents; empty at the end. */
static word cut_word(const char **text)
{
    word cut = {""};
    size_t size = 0;
    glpr_spelling spelling = {.rest = *text};
    for (uint32_t letter; (letter = glpr_spell(&spelling)) != 0; *text = spelling.rest) {
        const char *last = spelling.rest - 1;
        const bool is_letter =
            !glpr_within(letter, '0', '9') && !glpr_within(letter, 0x2010, 0x2BFF);
        /* "HorseArtillery" is two words, but "GdD" is one. */
        const bool is_hump = size > 2 && glpr_within(*last, 'A', 'Z') && glpr_is_lower(last[-1]);
        if (size && (spelling.begins_word || is_hump || !is_letter))
            break;
        if (is_letter && size < LONGEST_WORD)
            cut.text[size++] = (char)(letter < 0x80 ? letter : '?');
    }
    return cut;
}

/* Where a word is in a list, or NULL. */
static const char *find_among(const char *text, const char *words)
{
    for (const char *known = words; (known = strchr(known, *text)) != NULL; known++) {
        if (known > words && known[-1] != ' ')
            continue;
        size_t same = 0;
        while (text[same] && text[same] == known[same])
            same++;
        const bool is_plural = same > 2 && strcmp(text + same, "s") == 0;
        /* A stem stands for the end of one word, and not for a second. */
        if (known[same] == '*' ? !strchr(text + same, '-')
                               : strchr(" ", known[same]) && (!text[same] || is_plural))
            return known;
    }
    return NULL;
}

int32_t glpr_count_words(const char *phrase, const char *words)
{
    int32_t count = 0;
    word each;
    for (int32_t i = 0; i < MOST_WORDS && *(each = cut_word(&phrase)).text; i++)
        count += !words || find_among(each.text, words);
    return count;
}

const char *glpr_after_label(const char *text, const char *words, const char *endings)
{
    const size_t size = strcspn(text, endings);
    return text[size] && glpr_alike_any(glpr_excerpt(text, size).text, words)
               ? glpr_skip_spaces(text + size + 1)
               : NULL;
}

bool glpr_is_side_name(const char *phrase)
{
    const int32_t sides = glpr_count_words(phrase, SIDES);
    return sides && sides + glpr_count_words(phrase, "the side troops order of battle oob") ==
                        glpr_count_words(phrase, NULL);
}

bool glpr_sounds_like_country(const char *phrase)
{
    static const char *const endings[] = {"ia", "ian", "ians", "land", "stan"};
    if (glpr_sense_of(phrase).known)
        return false;
    if (glpr_count_words(phrase, "kingdom empire republic duchy principality electorate"))
        return true;
    /* The Duke of Cumberland is a man. */
    const word first = cut_word(&phrase);
    if (*cut_word(&phrase).text)
        return false;
    const size_t size = strlen(first.text);
    for (int32_t i = 0; i < GLPR_COUNT(endings); i++)
        if (size > strlen(endings[i]) &&
            strcmp(first.text + size - strlen(endings[i]), endings[i]) == 0)
            return true;
    return false;
}

bool glpr_is_part_of_army(const char *phrase)
{
    return glpr_alike_any(
        phrase, "left|right|centre|center|left flank|right flank|first line|second line|"
                "third line|advance guard|advanced guard|rear guard|avant garde|main body");
}

galloper_kind glpr_arm_from(const char *kind, galloper_kind by_name)
{
    const glpr_sense sense = glpr_sense_of_kind(kind);
    const bool is_grade =
        glpr_count_words(kind, "unit regular line light guard militia conscript levy volunteer") ==
        sense.known;
    return !sense.arm || (is_grade && by_name) || glpr_alike(kind, "unit") ? by_name : sense.arm;
}

static const struct entry *look_up(const char *text, bool is_kind)
{
    for (const struct entry *entry = vocabulary; entry < vocabulary + GLPR_COUNT(vocabulary);
         entry++)
        if ((is_kind || entry->use != AS_KIND) && find_among(text, entry->words))
            return entry;
    return NULL;
}

/* The entry for a word together with the next, which is then cut off too; or NULL. */
static const struct entry *look_up_pair(const char *first, const char **rest)
{
    if (!find_among(first, before_hyphens))
        return NULL;
    const char *after = *rest;
    char pair[2 * sizeof(word)];
    (void)snprintf(pair, sizeof pair, "%s-%s", first, cut_word(&after).text);
    const struct entry *entry = look_up(pair, false);
    *rest = entry ? after : *rest;
    return entry;
}

static void prefer(const struct entry **best, const struct entry *entry)
{
    if (!*best || entry < *best)
        *best = entry;
}

/* A phrase part-way through being read. */
typedef struct reading {
    glpr_sense sense;
    const struct entry *rank, *arm, *echelon;
    bool is_sure_of_rank, has_troops;
    bool is_in_rank; /* as far as the "of" in "General of Cavalry" */
} reading;

static void take_entry(reading *in, const struct entry *entry, const char *text, bool is_kind)
{
    if (entry->use == AS_SIDE) {
        in->sense.side = in->sense.side ? in->sense.side : find_among(text, entry->words);
        return;
    }
    const bool is_rank = entry->kind && !glpr_is_unit(entry->kind);
    const bool is_troops = !is_rank && (is_kind || !in->is_in_rank);
    if (is_troops && !is_kind && in->is_sure_of_rank && !in->sense.has_owner &&
        find_among(text, surnames))
        return;
    in->sense.known++;
    in->sense.starts_with_rank |= !in->sense.words && entry->use == AS_RANK;
    in->sense.ends_with_arm = is_troops && entry->kind;
    in->is_sure_of_rank |= is_rank && !find_among(text, doubtful_ranks);
    in->has_troops |= is_troops;
    if (is_rank || in->sense.ends_with_arm)
        prefer(is_rank ? &in->rank : &in->arm, entry);
    if (entry->echelon)
        prefer(&in->echelon, entry);
}

static glpr_sense sense_of(const char *phrase, bool is_kind)
{
    reading in = {.rank = NULL};
    bool follows_rank = false;
    word each;
    for (const char *rest = phrase; in.sense.words < MOST_WORDS && *(each = cut_word(&rest)).text;
         in.sense.words++) {
        if (in.sense.words && find_among(each.text, mentions))
            break;
        const bool is_owner = strncmp(rest, "'s ", 3) == 0 || strncmp(rest, "\u2019s ", 5) == 0;
        const struct entry *entry = look_up_pair(each.text, &rest);
        /* A single letter is a code only by itself: "A Troop" and "I Corps" have none. */
        if (!entry && (each.text[1] || glpr_alike(phrase, each.text)))
            entry = look_up(each.text, is_kind);
        in.sense.has_owner |= is_owner;
        if (entry && (!is_owner || is_kind || entry->use == AS_SIDE))
            take_entry(&in, entry, each.text, is_kind);
        in.is_in_rank = follows_rank && find_among(each.text, "of de der di");
        follows_rank = entry && entry->use == AS_RANK;
    }
    glpr_sense sense = in.sense;
    sense.rank = in.rank && (in.is_sure_of_rank || !in.arm) ? in.rank->kind : 0;
    sense.starts_with_rank &= sense.rank != 0;
    sense.is_person = sense.starts_with_rank && !in.has_troops && !sense.has_owner;
    sense.arm = in.arm ? in.arm->kind : 0;
    sense.echelon = in.echelon ? in.echelon->echelon : 0;
    /* A "général de brigade", or a "Brigade HQ". */
    if (sense.rank == GALLOPER_KIND_GENERAL && sense.echelon >= GLPR_BRIGADE)
        sense.rank = GALLOPER_KIND_BRIGADIER;
    return sense;
}

glpr_sense glpr_sense_of(const char *phrase)
{
    return sense_of(phrase, false);
}

glpr_sense glpr_sense_of_kind(const char *cell)
{
    /* Punctuation is free: "C-in-C", "G.D." */
    char joined[sizeof(word)];
    glpr_text text = GLPR_TEXT_IN(joined);
    glpr_put_loose(&text, cell);
    const glpr_sense sense = sense_of(cell, true);
    return sense.known ? sense : sense_of(joined, true);
}
