/* Generated from the public headers by bindings/generate. Do not edit. */
/* clang-format off */
#include <galloper/names.h>

static const struct name_set {
    const char *noun;
    int32_t count;
    const int32_t *values;
    const char *names; /* one after another, each with its NUL */
} sets[] = {
    [GALLOPER_NAMES_WHEN] = {"time", 2,
        (const int32_t[]){1, 2}, "now\0" "next_turn\0"},
    [GALLOPER_NAMES_STATUS] = {"status", 26,
        (const int32_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
        21, 22, 23, 24, 25}, "ok\0" "null\0" "memory\0" "buffer\0" "range\0" "reserved\0" "face\0"
        "rating\0" "initiative\0" "personality\0" "order\0" "length\0" "syntax\0" "unknown\0"
        "blank\0" "rules\0" "roster\0" "refused\0" "empty\0" "limit\0" "overflow\0" "system\0"
        "damaged\0" "newer\0" "changed\0" "doubt\0"},
    [GALLOPER_NAMES_LIMIT] = {"limit", 7,
        (const int32_t[]){16, 64, 255, 256, 1024, 100000, 16777216}, "list\0" "levels\0" "name\0"
        "notes\0" "seed\0" "pieces\0" "file\0"},
    [GALLOPER_NAMES_REMEDY] = {"remedy", 3,
        (const int32_t[]){1, 2, 3}, "limit\0" "columns\0" "encoding\0"},
    [GALLOPER_NAMES_FORM] = {"form", 13,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, "number\0" "switch\0"
        "length\0" "side\0" "piece\0" "order\0" "division_order\0" "objectives\0" "kind\0"
        "presence\0" "personality\0" "attribute\0" "text\0"},
    [GALLOPER_NAMES_FACT] = {"fact", 7,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7}, "form\0" "umpire\0" "rerolled\0" "preset\0"
        "fields\0" "optional_fields\0" "pieces\0"},
    [GALLOPER_NAMES_FIELD] = {"field", 10,
        (const int32_t[]){1, 2, 4, 8, 16, 32, 64, 128, 256, 512}, "initiative\0" "rival\0"
        "personality\0" "current\0" "order\0" "sender\0" "foot\0" "general\0" "brigade\0"
        "distance\0"},
    [GALLOPER_NAMES_DAMAGE] = {"answer to damage", 2,
        (const int32_t[]){0, 1}, "refuse\0" "recover\0"},
    [GALLOPER_NAMES_WAIT] = {"wait", 7,
        (const int32_t[]){0, 1, 2, 3, 4, 5, 6}, "over\0" "next\0" "dice\0" "chit\0" "distance\0"
        "choice\0" "other_side\0"},
    [GALLOPER_NAMES_REASON] = {"reason", 14,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}, "initiative\0"
        "personality\0" "radius\0" "rolloff\0" "inertia\0" "interpret\0" "pips\0" "order\0" "ride\0"
        "action\0" "objective\0" "sequence\0" "reroll\0" "hazard\0"},
    [GALLOPER_NAMES_LENGTH] = {"named length", 6,
        (const int32_t[]){1000, 10000, 25400, 1000000, 100000000, 300000000}, "mm\0" "cm\0" "in\0"
        "m\0" "farthest\0" "longest\0"},
    [GALLOPER_NAMES_KIND] = {"kind", 5,
        (const int32_t[]){1, 2, 3, 4, 5}, "general\0" "brigadier\0" "foot\0" "horse\0" "guns\0"},
    [GALLOPER_NAMES_PRESENCE] = {"presence", 3,
        (const int32_t[]){1, 2, 3}, "absent\0" "present\0" "removed\0"},
    [GALLOPER_NAMES_ATTRIBUTE] = {"attribute", 26,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        22, 23, 24, 25, 26}, "kind\0" "side\0" "commander\0" "rating\0" "personality\0"
        "initiative\0" "radius\0" "foot_radius\0" "objectives\0" "arrives\0" "x\0" "y\0" "order\0"
        "presence\0" "ordered\0" "rerolls\0" "points\0" "chits\0" "allowance\0" "blundered\0"
        "actions\0" "restricted\0" "written\0" "pending\0" "pips\0" "active\0"},
    [GALLOPER_NAMES_CAPTION] = {"caption", 3,
        (const int32_t[]){1, 2, 3}, "title\0" "name\0" "roster\0"},
    [GALLOPER_NAMES_OUTPUT] = {"output", 7,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7}, "answer\0" "summary\0" "full_summary\0" "html\0"
        "full_html\0" "json\0" "csv\0"},
    [GALLOPER_NAMES_ROLL] = {"roll", 9,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9}, "initiative\0" "personality\0" "radius\0"
        "rolloff\0" "inertia\0" "interpret\0" "pips\0" "order\0" "hazard\0"},
    [GALLOPER_NAMES_PERSONALITY] = {"personality", 4,
        (const int32_t[]){1, 2, 3, 4}, "political\0" "aggressive\0" "steady\0" "careful\0"},
    [GALLOPER_NAMES_SPECIAL] = {"special result", 6,
        (const int32_t[]){1, 2, 3, 4, 5, 6}, "blunder\0" "perfect\0" "fail\0" "hold\0" "range\0"
        "stop\0"},
    [GALLOPER_NAMES_PRESET] = {"preset", 6,
        (const int32_t[]){1, 2, 3, 4, 5, 6}, "clausewitz\0" "tricorne\0" "tricorne-2008\0"
        "combined\0" "clausewitz-early\0" "tricorne-2007\0"},
    [GALLOPER_NAMES_SYSTEM] = {"system", 2,
        (const int32_t[]){1, 2}, "clausewitz\0" "tricorne\0"},
    [GALLOPER_NAMES_ABOUT] = {"question about a setting", 5,
        (const int32_t[]){1, 2, 3, 4, 5}, "key\0" "meaning\0" "range\0" "source\0" "choices\0"},
    [GALLOPER_NAMES_PART] = {"part", 5,
        (const int32_t[]){1, 2, 3, 4, 5}, "piece\0" "side\0" "objective\0" "note\0" "title\0"},
    [GALLOPER_NAMES_COMMANDER] = {"commander", 4,
        (const int32_t[]){1, 2, 3, 4}, "standard\0" "random\0" "planner\0" "host\0"},
    [GALLOPER_NAMES_SHAPE] = {"shape", 5,
        (const int32_t[]){1, 2, 3, 4, 5}, "mean\0" "share\0" "mean_by_turn\0" "share_by_turn\0"
        "distribution\0"},
    [GALLOPER_NAMES_MEASURE] = {"measure", 20,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20},
        "acting\0" "actions\0" "draws\0" "rolls\0" "first_action\0" "first_objective\0"
        "activated\0" "blunders\0" "idle\0" "lapsed\0" "discarded\0" "rolloffs\0" "obedience\0"
        "misread\0" "pips\0" "needed\0" "short\0" "acted\0" "used\0" "brigade_actions\0"},
    [GALLOPER_NAMES_KNOWN] = {"state of an estimate", 3,
        (const int32_t[]){0, 1, 2}, "nothing\0" "value\0" "interval\0"},
    [GALLOPER_NAMES_VERB] = {"step", 34,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34}, "next\0" "roll\0" "dice\0" "chit\0"
        "distance\0" "save\0" "move\0" "send\0" "order\0" "division\0" "objective\0" "first\0"
        "second\0" "keep\0" "reroll\0" "done\0" "place\0" "spend\0" "enter\0" "remove\0" "attach\0"
        "capture\0" "set\0" "contact\0" "replace\0" "restore\0" "transfer\0" "rule\0" "note\0"
        "tell\0" "announce\0" "kept_dice\0" "kept_chit\0" "burn\0"},
    [GALLOPER_NAMES_EVENT] = {"event", 43,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43},
        "turn\0" "phase\0" "over\0" "enter\0" "roll\0" "keep\0" "reroll\0" "sequence\0" "lapse\0"
        "fill\0" "draw\0" "discard\0" "save\0" "move\0" "order\0" "division\0" "actions\0"
        "blunder\0" "send\0" "ride\0" "arrive\0" "objective\0" "lost\0" "pass\0" "too_far\0"
        "heed\0" "pips\0" "done\0" "place\0" "spend\0" "remove\0" "attach\0" "set\0" "contact\0"
        "supersede\0" "end_chit\0" "replace\0" "restore\0" "transfer\0" "rule\0" "note\0" "active\0"
        "stop\0"},
    [GALLOPER_NAMES_SECTION] = {"section", 9,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9}, "story\0" "result\0" "question\0" "menu\0"
        "choices\0" "prompt\0" "verbs\0" "names\0" "duties\0"},
    [GALLOPER_NAMES_LOOK] = {"look", 8,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8}, "plain\0" "title\0" "good\0" "bad\0" "aside\0"
        "header\0" "row\0" "list\0"},
    [GALLOPER_NAMES_DUTY] = {"duty", 5,
        (const int32_t[]){1, 2, 3, 4, 5}, "save\0" "clear\0" "write\0" "go_on\0" "quit\0"},
    [GALLOPER_NAMES_REFUSAL] = {"refusal", 49,
        (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44,
        45, 46, 47, 48, 49}, "unreadable\0" "unknown\0" "value\0" "over\0" "out_of_turn\0"
        "not_at_rest\0" "other_system\0" "not_yours\0" "no_seed\0" "faces\0" "no_chit\0" "no_map\0"
        "absent\0" "removed\0" "present\0" "no_commander\0" "not_officer\0" "not_unit\0" "chief\0"
        "other_side\0" "not_under\0" "under_already\0" "cycle\0" "too_deep\0" "blundered\0"
        "no_allowance\0" "chits_taken\0" "points\0" "actions\0" "inactive\0" "ordered\0"
        "nobody_to_order\0" "follows\0" "full\0" "nothing_to_give\0" "on_their_way\0" "held\0"
        "not_held\0" "no_objective\0" "adc_limit\0" "adc_not_out\0" "sent\0" "named\0" "too_far\0"
        "other_officer\0" "order_needed\0" "order_named\0" "fixed\0" "turn_passed\0"},
};
