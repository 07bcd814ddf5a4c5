/* One roll: a general rated 3 orders a brigade rated 4, which is 18 cm away. */
#include <galloper/galloper.h>
#include <stdio.h>

int main(void)
{
    galloper_rules *rules = NULL;
    galloper_result result;
    char sentence[200];

    galloper_status status = galloper_rules_new(GALLOPER_PRESET_CLAUSEWITZ, &rules);
    /* The faces are an input: here the players rolled a 4 and a 4. */
    if (status == GALLOPER_OK)
        status = galloper_roll_order(rules, 3, 4, 18 * GALLOPER_CM, 4, 4, &result);
    if (status == GALLOPER_OK)
        status = galloper_result_text(rules, &result, sentence, sizeof sentence, NULL);
    galloper_rules_free(rules);

    if (status != GALLOPER_OK) {
        fprintf(stderr, "%s\n", galloper_status_message(status));
        return 1;
    }
    printf("target %d, modifier %d, actions %d\n", result.target, result.modifier, result.outcome);
    puts(sentence);
    return 0;
}
