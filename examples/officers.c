/* Officers and inertia: roll up three brigadiers, and see how long each takes to heed an order. */
#include <galloper/galloper.h>
#include <stdio.h>
#include <stdlib.h>

static void must(galloper_status status)
{
    if (status != GALLOPER_OK) {
        fprintf(stderr, "%s\n", galloper_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void order_to_attack(const galloper_rules *rules, const galloper_officer *officer,
                            galloper_dice *dice)
{
    galloper_request request = {.roll = GALLOPER_ROLL_INERTIA};
    galloper_result result;
    char text[GALLOPER_LIMIT_NAME + 1];

    must(galloper_officer_get(officer, GALLOPER_ATTRIBUTE_PERSONALITY, &request.personality));
    must(galloper_officer_get(officer, GALLOPER_ATTRIBUTE_INITIATIVE, &request.initiative));
    must(galloper_officer_text(officer, "name", text, sizeof text, NULL));
    printf("%s is %s, with initiative %d.\n", text,
           galloper_name(GALLOPER_NAMES_PERSONALITY, request.personality), request.initiative);

    int turn = 0;
    do {
        must(galloper_roll_seeded(rules, &request, dice, &result));
        must(galloper_result_text(rules, &result, text, sizeof text, NULL));
        printf("  Turn %d. %s\n", ++turn, text);
    } while (!result.outcome);

    request.roll = GALLOPER_ROLL_INTERPRET;
    must(galloper_rules_place(rules, "ladder", "attack", &request.order, NULL));
    must(galloper_roll_seeded(rules, &request, dice, &result));
    must(galloper_result_text(rules, &result, text, sizeof text, NULL));
    printf("  %s\n", text);
}

int main(void)
{
    static const char *const names[] = {"Marwitz", "Kalckstein", "Posadowsky"};
    galloper_rules *rules;
    galloper_dice *dice;
    galloper_army *army;
    galloper_officer *chief;

    must(galloper_rules_new(GALLOPER_PRESET_TRICORNE, &rules));
    must(galloper_dice_new_text("1741", &dice));
    must(galloper_army_new("Prussia", &army, NULL));
    must(galloper_army_add_officer(army, NULL, GALLOPER_KIND_GENERAL, NULL, "Schwerin", &chief,
                                   NULL));
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        must(galloper_army_add_officer(army, chief, GALLOPER_KIND_BRIGADIER, NULL, names[i], NULL,
                                       NULL));

    for (galloper_officer *each = galloper_officer_next_officer(chief, NULL); each;
         each = galloper_officer_next_officer(chief, each)) {
        must(galloper_officer_muster(each, dice));
        order_to_attack(rules, each, dice);
    }

    galloper_army_free(army); /* with its officers */
    galloper_dice_free(dice);
    galloper_rules_free(rules);
    return 0;
}
