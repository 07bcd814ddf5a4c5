#include "import/vocabulary.h"

#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

enum {
    LONGEST_WORD = 31,
    MOST_WORDS = 24
};

typedef enum use {
    ANYWHERE,
    AS_SIDE,
    AS_KIND, /* too short or too common to mean anything in a name */
    AS_RANK  /* in a name, only before a person's: not "General Staff" or "Major's Horse" */
} use;

/*
 * A plural in -s is found too, and a word that ends in * is a stem. Where a phrase has several
 * ranks, arms or echelons, the highest row wins: so Horse Artillery is guns, Foot Dragoons are
 * foot, Horse Grenadiers are horse, and a Reserve Brigade is a brigade.
 */
static const struct entry {
    galloper_kind kind;
    glpr_echelon echelon;
    use use;
    const char *words;
} vocabulary[] = {
    {GLPR_KIND_OBJECTIVE, 0, AS_KIND, "objective obj"},
    {GALLOPER_KIND_GENERAL, GLPR_ARMY, AS_KIND, "cinc cic chief"},
    {GALLOPER_KIND_BRIGADIER, 0, AS_RANK, "brigadier gb gdb bg bgen colonel col oberst*"},
    {GALLOPER_KIND_GENERAL, 0, AS_RANK,
     "general* gen genl marshal marechal feldmarschall gdd gdi gdk gl gm mg ltg fm fml fzm "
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
     "lancer lancier uhlan* ulan* cossack kosak* yeomanry gendarme mameluk* reiter* greys"},
    {GALLOPER_KIND_HORSE, GLPR_BATTALION, ANYWHERE, "squadron sqn sqdn escadron eskadron*"},
    {GALLOPER_KIND_HORSE, 0, AS_KIND, "c h lc mc hc"},
    {GALLOPER_KIND_FOOT, 0, ANYWHERE,
     "line ligne linie* leger legere guard garde gde grenadier* fusilier* musketeer musketier* "
     "rifle riflemen jager* jaeger* chasseur voltigeur tirailleur skirmisher sharpshooter "
     "highlander landwehr* militia volunteer grenz* marine zouave cacadore engineer sapper "
     "pioneer"},
    {GALLOPER_KIND_FOOT, 0, AS_KIND, "i f li ln light regular conscript levy pike shot unit"},

    {0, GLPR_BATTALION, ANYWHERE, "battalion bataillon batallon bn btn company companies coy"},
    {0, GLPR_REGIMENT, ANYWHERE, "regiment regimiento regt rgt"},
    {0, GLPR_BRIGADE, ANYWHERE, "brigade brigada brigata bde brig"},
    {0, GLPR_DIVISION, ANYWHERE, "division divisione div"},
    {0, GLPR_CORPS, ANYWHERE, "corps korps armeekorps cuerpo"},
    {0, GLPR_WING, ANYWHERE, "wing aile flugel"},
    {0, GLPR_ARMY, ANYWHERE, "army armee ejercito armata"},
    {0, GLPR_CORPS, ANYWHERE, "column reserve vanguard rearguard"},
    {0, GLPR_ARMY, ANYWHERE, "forces"},

    {0, 0, AS_SIDE,
     "red blue attacker defender allied allies coalition french france british britain english "
     "anglo prussia* austria* russia* spanish spain portuguese dutch swedish swedes saxon bavaria* "
     "ottoman american union federal confedera* royalist parliament* jacobite imperial"},
};

/* Beside an arm, these are not ranks but Light and Guard. */
static const char doubtful_ranks[] = "lt gd";

/* Cuts off the next run of letters, in lower case and without Western accents. */
static bool cut_word(const char **text, char word[LONGEST_WORD + 1])
{
    static const char plain[] = "aaaaaaaceeeeiiiidnooooo-ouuuuyty"; /* from U+00E0 */
    size_t size = 0;
    while (**text) {
        /* "HorseArtillery" is two words, but "GdD" is one. */
        if (size > 2 && glpr_within(**text, 'A', 'Z') && glpr_within((*text)[-1], 'a', 'z'))
            break;
        const uint32_t letter = glpr_fold(glpr_utf8_next(text));
        if (glpr_is_separator(letter) || glpr_within(letter, '0', '9') ||
            glpr_within(letter, 0x2010, 0x2027)) {
            if (size)
                break;
        } else if (size + 2 <= LONGEST_WORD && letter == 0xDF) {
            word[size++] = 's';
            word[size++] = 's';
        } else if (size < LONGEST_WORD && !glpr_within(letter, 0x300, 0x36F)) {
            word[size++] = (char)(letter < 0x80                     ? (int)letter
                                  : glpr_within(letter, 0xE0, 0xFF) ? plain[letter - 0xE0]
                                                                    : '?');
        }
    }
    word[size] = '\0';
    return size > 0;
}

static bool is_among(const char *word, const char *words)
{
    for (const char *known = words; (known = strchr(known, *word)) != NULL; known++) {
        if (known > words && known[-1] != ' ')
            continue;
        size_t same = 0;
        while (word[same] && word[same] == known[same])
            same++;
        const bool is_plural = same > 2 && strcmp(word + same, "s") == 0;
        if (known[same] == '*' || (strchr(" ", known[same]) && (!word[same] || is_plural)))
            return true;
    }
    return false;
}

static const struct entry *look_up(const char *word, bool is_kind)
{
    for (const struct entry *entry = vocabulary; entry < vocabulary + GLPR_COUNT(vocabulary);
         entry++)
        if ((is_kind || entry->use != AS_KIND) && is_among(word, entry->words))
            return entry;
    return NULL;
}

static void prefer(const struct entry **best, const struct entry *entry)
{
    if (!*best || entry < *best)
        *best = entry;
}

static glpr_sense sense_of(const char *phrase, bool is_kind)
{
    const struct entry *rank = NULL;
    const struct entry *arm = NULL;
    const struct entry *echelon = NULL;
    glpr_sense sense = {0};
    bool is_sure_of_rank = false;
    char word[LONGEST_WORD + 1];
    for (const char *rest = phrase; sense.words < MOST_WORDS && cut_word(&rest, word);
         sense.words++) {
        /* A single letter is a code only by itself: "A Troop" and "I Corps" have none. */
        const struct entry *entry =
            word[1] || glpr_alike(phrase, word) ? look_up(word, is_kind) : NULL;
        if (!entry)
            continue;
        sense.known += entry->use != AS_SIDE;
        sense.names_side |= entry->use == AS_SIDE;
        sense.starts_with_rank |= !sense.words && entry->use == AS_RANK;
        if (entry->kind)
            prefer(glpr_is_unit(entry->kind) ? &arm : &rank, entry);
        is_sure_of_rank |=
            entry->kind && !glpr_is_unit(entry->kind) && !is_among(word, doubtful_ranks);
        if (entry->echelon)
            prefer(&echelon, entry);
    }
    sense.rank = rank && (is_sure_of_rank || !arm) ? rank->kind : 0;
    sense.starts_with_rank &= sense.rank != 0;
    sense.arm = arm ? arm->kind : 0;
    sense.echelon = echelon ? echelon->echelon : 0;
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
    char joined[LONGEST_WORD + 1];
    glpr_text text = GLPR_TEXT_IN(joined);
    glpr_put_loose(&text, cell);
    const glpr_sense sense = sense_of(cell, true);
    return sense.known ? sense : sense_of(joined, true);
}
