/*
 * Two games that differ only in one side's secrets give the other side the same bytes, in every
 * reply of the table and of the protocol.
 *
 * The player says the same lines to both tables. The enemy's roster, his plans and his dice are
 * drawn afresh for each. A line that leaves the two views unlike, as when the seed rolls in the
 * open, is taken back at both.
 */
#include "tables.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINES = 150
};

typedef enum seating {
    AGAINST_COMMANDER,
    SHARED_SCREEN,
    SEATINGS
} seating;

typedef struct twin {
    galloper_table *table;
    galloper_dice *secrets;
    galloper_status status; /* of the last line */
} twin;

typedef struct pair {
    twin twins[2];
    galloper_dice *script;
    galloper_table_options options;
    int32_t side; /* the player's, which is called "own" */
    bool is_tricorne;
} pair;

/* The armies */

static const char own_army[] = "own,o,Otto,,general,0cm,0cm,,,steady,2,10in,\n"
                               "own,o1,Olaf,o,general,20cm,0cm,,1 2,steady,2,10in,attack\n"
                               "own,,Guards,o1,foot,25cm,5cm,,1,,,,\n"
                               "own,o1b,Line,o1,horse,50cm,5cm,,2,,,,\n"
                               "own,o2,Oskar,o,brigadier,-60cm,0cm,,,careful,1,12in,\n"
                               "own,o2a,Light,o2,guns,-65cm,0cm,,,,,,\n"
                               "own,o3,Orlov,o,general,0cm,-30cm,call,3,steady,1,9in,\n";

/* They never come on, and they bear the names, or would have the ids, of pieces in sight. */
static const char reserves[] = "enemy,spy,Olaf,e,general,0cm,2m,call,,steady,1,9in,\n"
                               "enemy,,Guards,spy,foot,0cm,2m,,,,,,\n"
                               "enemy,spy2,Light,spy,foot,0cm,2m,,,,,,\n"
                               "enemy,,Hussars,spy,horse,0cm,2m,,,,,,\n"
                               "enemy,spy4,Otto,e,general,0cm,2m,99,,steady,1,9in,\n"
                               "enemy,spy5,Emil,spy4,brigadier,0cm,2m,,,steady,1,9in,\n"
                               "enemy,spy6,Adc,spy5,foot,0cm,2m,,,,,,\n";

static const char *any_officer(galloper_dice *secrets)
{
    return format("%s,%d,%din,%s", ANY(secrets, "political", "aggressive", "steady", "careful"),
                  1 + pick(secrets, 3), 5 + pick(secrets, 20),
                  ANY(secrets, "attack", "advance", "hold"));
}

static galloper_game *new_game(const pair *both, int number, bool on_map)
{
    galloper_dice *secrets = both->twins[number].secrets;
    const char *enemy = format("enemy,e,Erik,,general,0cm,1m,,,steady,2,10in,attack\n%s"
                               "enemy,e1,Emil,e,general,20cm,1m,,1,%s\n"
                               "enemy,e1a,Jaegers,e1,foot,25cm,1m,,1,,,,\n"
                               "enemy,,Hussars,e1,horse,45cm,1m,,,,,,\n"
                               "enemy,e2,Egon,e,brigadier,-50cm,1m,,,%s\n"
                               "enemy,e2a,Landwehr,e2,foot,-55cm,1m,,,,,,\n",
                               number ? reserves : "", any_officer(secrets), any_officer(secrets));
    galloper_scenario *scenario = scenario_from(
        format("side,id,name,commander,kind,x,y,arrives,objectives,personality,initiative,radius,"
               "order\n%s%s",
               both->side ? enemy : own_army, both->side ? own_army : enemy));
    if (!on_map)
        assert_ok(galloper_scenario_drop_map(scenario));
    /*
     * Under Clausewitz the enemy's rolls are seen, so there the seed has to be the same. Under
     * Tricorne Wars his pieces stand still, or their marching would show their orders.
     */
    const char *tricorne = "tricorne turns=0 pace.foot=0 pace.horse=0 pace.guns=0 pace.officer=0";
    return game_from(both->is_tricorne ? tricorne : "clausewitz turns=0", scenario,
                     format("seed %d", both->options.real_dice ? number : 0));
}

/* What the player is shown */

static galloper_table *exact_table(const twin *one)
{
    galloper_table *table = NULL;
    assert_ok(galloper_table_new(galloper_table_game(one->table),
                                 &(galloper_table_options){.exact = 1}, &table, NULL));
    return table;
}

/* What his view has seen happen. It is not read from the table, which is what is on trial. */
static char *history_seen(const pair *both, const twin *one)
{
    galloper_game *view = NULL;
    assert_ok(galloper_game_view(galloper_table_game(one->table), both->side, &view));
    char *history = malloc(ROOM_FOR_ANY_TEXT);
    uint64_t used = 0;
    uint64_t length = 0;
    assert_ok(galloper_game_prompt_text(view, history, ROOM_FOR_ANY_TEXT, &used));
    for (int32_t i = 0;
         !galloper_game_history_text(view, i, history + used, ROOM_FOR_ANY_TEXT - used, &length);
         i++)
        used += length;
    galloper_game_free(view);
    return history;
}

static bool look_alike(const pair *both)
{
    char *first = history_seen(both, &both->twins[0]);
    char *second = history_seen(both, &both->twins[1]);
    const bool are_alike = strcmp(first, second) == 0;
    free(first);
    free(second);
    return are_alike;
}

/* What is said */

static const char *any_name(galloper_dice *dice)
{
    return ANY(dice, "otto", "Olaf", "guards", "Guards (Olaf)", "Olaf (Otto)", "li", "light", "o",
               "o2", "o3", "emil", "Emil (Erik)", "hussars", "e", "e2", "spy2", "spi", "adc");
}

static const char *any_line(galloper_dice *dice)
{
    const char *name = any_name(dice);
    switch (pick(dice, 6)) {
    case 0:
        return ANY(dice, "status", "story", "log", "odds", "hint", "choices", "help", "hash",
                   "quit", "all", "again", "undo", "undo 2", "fix", "fix 1 3", "fix 2 30",
                   "fix 3 2 2");
    case 1:
        return format("%s %s %s", ANY(dice, "send", "order", "attach", "transfer"), name,
                      ANY(dice, "", "", "2", "attack", any_name(dice)));
    case 2:
        return format("%s: %s %s", name, ANY(dice, "order", "send"), any_name(dice));
    case 3:
        return format("%s %s", name, ANY(dice, "has fallen", "has rallied", "has arrived"));
    case 4:
        return format("%s %s",
                      ANY(dice, "move", "save", "again", "choices", "remove", "restore", "rally"),
                      name);
    default:
        return ANY(dice, format("set %s rating 2", name), format("place %s 10 10", name),
                   format("spend %s 1", name), format("pass %s", name),
                   format("replace %s Guards", name), format("division %s fire", name));
    }
}

/* A line that answers what is asked. */
static const char *fitting_line(const galloper_table *table, galloper_dice *dice)
{
    const galloper_prompt prompt = prompt_of(galloper_table_game(table));
    int32_t count = 0;
    while (!galloper_table_item(table, GALLOPER_SECTION_CHOICES, count, &(galloper_item){0}))
        count++;
    if (count)
        return TEXT(galloper_table_text, table, GALLOPER_SECTION_CHOICES, pick(dice, count));
    const char *kind = reply_at(table, "ask.kind");
    if (strcmp(kind, "game") != 0)
        return "";
    if (strcmp(reply_at(table, "wait"), "distance") == 0)
        return format("%d", 1 + pick(dice, 60));
    const char *faces = "";
    for (int32_t i = (int32_t)strtol(reply_at(table, "dice.count"), NULL, 10); i > 0; i--)
        faces = format("%s %d", faces, 2 + pick(dice, 2));
    return prompt.wait == GALLOPER_WAIT_OVER ? "status" : faces;
}

/* Whether the screen is the enemy's, or the player is measuring or rolling for him. */
static bool is_enemys_business(const pair *both, const twin *one)
{
    if (both->options.secret)
        return strcmp(reply_at(one->table, "viewer"), "enemy") == 0;
    return strcmp(reply_at(one->table, "side"), "enemy") == 0 && both->is_tricorne &&
           strcmp(reply_at(one->table, "ask.kind"), "game") == 0;
}

/* Under Tricorne Wars each enemy goes his own way. Under Clausewitz, what he does is seen. */
static void play_for_enemy(const pair *both)
{
    galloper_dice *plan = NULL;
    assert_ok(galloper_dice_clone(both->script, &plan));
    for (int i = 0; i < 2; i++) {
        const twin *one = &both->twins[i];
        while (is_enemys_business(both, one)) {
            const bool is_seen =
                !both->is_tricorne || strcmp(reply_at(one->table, "phase"), "enemy") != 0;
            galloper_dice *dice = !is_seen ? one->secrets : i ? plan : both->script;
            say(one->table, fitting_line(one->table, dice));
        }
    }
    galloper_dice_free(plan);
}

/* False if the line had to be taken back. */
static bool say_to_both(pair *both, const char *line)
{
    context("`%s`", line);
    for (twin *one = both->twins; one < both->twins + 2; one++)
        one->status = galloper_table_say(one->table, line, NULL);
    const bool was_enemys =
        is_enemys_business(both, &both->twins[0]) || is_enemys_business(both, &both->twins[1]);
    if (was_enemys) {
        play_for_enemy(both);
        return say_to_both(both, both->options.secret ? "quit" : "status");
    }
    const bool are_alike = look_alike(both);
    assert_int(both->twins[0].status, both->twins[1].status);
    for (twin *one = both->twins; one < both->twins + 2 && !are_alike; one++)
        assert_ok(galloper_table_refuse(one->table, GALLOPER_ERROR_REFUSED, "they differ"));
    assert_same_reply(both->twins[0].table, both->twins[1].table);
    return are_alike;
}

static void ask_the_protocol(const pair *both)
{
    galloper_table *tables[] = {exact_table(&both->twins[0]), exact_table(&both->twins[1])};
    for (int i = 0; i < 6; i++) {
        galloper_dice *dice = both->script;
        const char *line = format(
            "as own %s", ANY(dice, "state", "history", "story", "odds", "advice", "hint", "rules",
                             "hint own planner", "hint own random", "hint enemy", "hash", "undo",
                             format("odds %s", any_name(dice)), format("judge %s", any_line(dice)),
                             format("judge save %s", any_name(dice))));
        context("`%s`", line);
        assert_int(galloper_table_say(tables[0], line, NULL),
                   galloper_table_say(tables[1], line, NULL));
        assert_same_reply(tables[0], tables[1]);
    }
    galloper_table_free(tables[0]);
    galloper_table_free(tables[1]);
}

/* Between two sittings, the umpire changes a secret in one of the games if he can. */
static void sit_down_again(pair *both)
{
    galloper_game *changed = clone_of(galloper_table_game(both->twins[1].table));
    const char *step = ANY(both->script, "set e1 order defend", "set e1 initiative 3", "note Feint",
                           "tell enemy Beware", "contact e1", "replace e2 Egon");
    const bool would_show =
        strcmp(step, "replace e2 Egon") == 0 &&
        (strcmp(TEXT(galloper_game_name, changed, piece_of(changed, "e2")), "Egon") != 0 ||
         (!both->is_tricorne && value_of(changed, "e2", POINTS)));
    if (!both->options.secret && !would_show && galloper_game_wait(changed) == GALLOPER_WAIT_NEXT)
        (void)galloper_game_apply_text(changed, step, NULL);
    while (galloper_game_wait(changed) == GALLOPER_WAIT_DICE &&
           prompt_of(changed).side == !both->side && !both->options.secret)
        play(changed, "roll");
    both->twins[0].table = table_at(galloper_table_game(both->twins[0].table), both->options);
    both->twins[1].table = table_at(changed, both->options);
    assert_same_reply(both->twins[0].table, both->twins[1].table);
}

/* Seats */

static bool is_asked(galloper_table *table, const char *side)
{
    say(table, format("as %s news", side));
    return strcmp(reply_at(table, "ask.kind"), "wait") != 0;
}

/* What the enemy and the umpire do unseen: they plan, look about, and change their minds. */
static void fidget(const pair *both, const twin *one)
{
    /* With a chit in hand, a plan would be carried out at once, and seen. */
    const bool may_plan =
        both->is_tricorne || prompt_of(galloper_table_game(one->table)).side != !both->side;
    for (int i = pick(one->secrets, 3); i > 0; i--) {
        const char *line =
            ANY(one->secrets, may_plan ? "as enemy e: send e1 e1a" : "news", "as enemy status",
                "as enemy hu: x", "as enemy fix", "remove e1", "news", "as enemy log");
        (void)galloper_table_say(one->table, line, NULL);
    }
    (void)galloper_table_say(one->table, "as enemy e:", NULL);
}

/* Takes one answer for whoever is asked, if that is not the player. */
static void answer_for_others(const pair *both, const twin *one, galloper_dice *seen_by_him)
{
    const galloper_prompt prompt = prompt_of(galloper_table_game(one->table));
    const bool is_secret = both->is_tricorne && prompt.phase == !both->side;
    galloper_dice *dice = is_secret ? one->secrets : seen_by_him;
    const bool is_enemys = prompt.side == !both->side || prompt.wait == GALLOPER_WAIT_NEXT;
    if (is_enemys && is_asked(one->table, "enemy")) {
        say(one->table, format("as enemy %s", fitting_line(one->table, dice)));
    } else if (prompt.side == GALLOPER_NONE && prompt.wait != GALLOPER_WAIT_NEXT) {
        say(one->table, "status");
        say(one->table, fitting_line(one->table, dice));
    }
}

static galloper_wait wait_seen(const pair *both, const twin *one)
{
    galloper_game *view = NULL;
    assert_ok(galloper_game_view(galloper_table_game(one->table), both->side, &view));
    const galloper_wait wait = galloper_game_wait(view);
    galloper_game_free(view);
    return wait;
}

/* The enemy's secret phase is played out, or is left at a different place in each game. */
static void let_others_play(const pair *both)
{
    const bool stops_midway = pick(both->script, 2);
    const char *seed = lasting(format("%d", pick(both->script, 1000)));
    for (const twin *one = both->twins; one < both->twins + 2; one++) {
        galloper_dice *seen_by_him = dice_from(seed);
        fidget(both, one);
        if (wait_seen(both, one) != GALLOPER_WAIT_OTHER_SIDE)
            answer_for_others(both, one, seen_by_him);
        while (wait_seen(both, one) == GALLOPER_WAIT_OTHER_SIDE && !stops_midway)
            answer_for_others(both, one, seen_by_him);
        const bool may_go_further = stops_midway && both->is_tricorne && pick(one->secrets, 2);
        if (may_go_further && wait_seen(both, one) == GALLOPER_WAIT_OTHER_SIDE &&
            prompt_of(galloper_table_game(one->table)).reason == GALLOPER_REASON_ACTION)
            (void)galloper_table_say(one->table, "as enemy send e1 attack", NULL);
    }
}

TEST_EACH(a_seat_gets_the_same_replies_whatever_the_others_do_unseen, 8)
{
    pair both = {
        .script = dice_from(format("seats %d", _i)), .side = _i % 2, .is_tricorne = _i / 2 % 2};
    for (int i = 0; i < 2; i++) {
        both.twins[i].secrets = dice_from(format("secrets %d %d", _i, i));
        both.twins[i].table = TABLE(new_game(&both, i, _i / 4), .real_dice = 1, .no_skip = 1);
    }
    int taken_back = 0;
    for (int i = 0; i < LINES; i++) {
        let_others_play(&both);
        const bool is_his = is_asked(both.twins[0].table, "own");
        (void)is_asked(both.twins[1].table, "own");
        context("before line %d", i);
        assert_same_reply(both.twins[0].table, both.twins[1].table);
        const char *line =
            lasting(format("as own %s", is_his && pick(both.script, 3)
                                            ? fitting_line(both.twins[0].table, both.script)
                                            : any_line(both.script)));
        context("line %d, `%s`", i, line);
        assert_int(galloper_table_say(both.twins[0].table, line, NULL),
                   galloper_table_say(both.twins[1].table, line, NULL));
        const bool are_alike = look_alike(&both);
        taken_back += !are_alike;
        for (twin *one = both.twins; one < both.twins + 2 && !are_alike; one++)
            assert_ok(galloper_table_refuse(one->table, GALLOPER_ERROR_REFUSED, "they differ"));
        assert_same_reply(both.twins[0].table, both.twins[1].table);
    }
    assert_that(taken_back < LINES / 5);
    assert_that(prompt_of(galloper_table_game(both.twins[0].table)).turn > 1);
}

TEST_EACH(games_that_differ_only_in_secrets_give_the_same_replies, SEATINGS * 8)
{
    pair both = {
        .script = dice_from(format("script %d", _i)), .side = _i % 2, .is_tricorne = _i / 2 % 2};
    both.options = (galloper_table_options){
        .real_dice = both.is_tricorne, .no_skip = 1, .secret = _i / 8 == SHARED_SCREEN};
    both.options.automatic[!both.side] = both.options.secret ? 0 : GALLOPER_COMMANDER_STANDARD;
    for (int i = 0; i < 2; i++) {
        both.twins[i].secrets = dice_from(format("secrets %d %d", _i, i));
        both.twins[i].table = table_at(new_game(&both, i, _i / 4 % 2), both.options);
    }
    assert_same_reply(both.twins[0].table, both.twins[1].table);

    int taken_back = 0;
    for (int i = 0; i < LINES; i++) {
        const char *line =
            lasting(pick(both.script, 2) ? fitting_line(both.twins[0].table, both.script)
                                         : any_line(both.script));
        const bool stands = say_to_both(&both, line);
        const galloper_wait wait = galloper_game_wait(galloper_table_game(both.twins[0].table));
        taken_back += !stands;
        /* That also clears the queue, which might hold up every later line. */
        if (!stands || (wait == GALLOPER_WAIT_NEXT && pick(both.script, 4) == 0))
            sit_down_again(&both);
        if (i % 10 == 0)
            ask_the_protocol(&both);
    }
    assert_that(taken_back < LINES / 5);
    assert_that(prompt_of(galloper_table_game(both.twins[0].table)).turn > 1);
}
