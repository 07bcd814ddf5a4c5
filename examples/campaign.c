/*
 * The parts between two sessions of a campaign. An army loses its chief and is reinforced, and a
 * rider is put away as text in the middle of his turn, to ride on another day.
 */
#include <galloper/galloper.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char north[] = "Army of the North - Ney\n"
                            "  5th Division - Bachelu\n"
                            "    1st Brigade - Husson\n";
static const char reserve[] = "Reserve - Lobau\n"
                              "  Cavalry Brigade - Guiton\n"
                              "    8th Cuirassiers (420 men)\n";

static galloper_error error;

static void must(galloper_status status)
{
    if (status != GALLOPER_OK) {
        fprintf(stderr, "%s\n", error.status ? error.message : galloper_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static galloper_army *army_from(const char *outline)
{
    galloper_import *importer = NULL;
    galloper_scenario *scenario = NULL;
    galloper_army *army = NULL;

    must(galloper_import_new(NULL, &importer, &error));
    must(galloper_import_read(importer, NULL, outline, strlen(outline), 0, &error));
    must(galloper_import_scenario(importer, &scenario, &error));
    must(galloper_scenario_army(scenario, 0, &army));
    galloper_scenario_free(scenario);
    galloper_import_free(importer);
    return army;
}

static void reorganise(char *kept, size_t room)
{
    galloper_army *army = army_from(north);
    galloper_army *other = army_from(reserve);
    galloper_officer *bachelu = galloper_army_officer(army, "5th-division");
    galloper_officer *guiton = galloper_army_officer(other, "cavalry-brigade");

    must(galloper_officer_succeed(bachelu, &error));
    must(galloper_army_adopt(army, bachelu, guiton, &guiton, &error));
    must(galloper_officer_set(guiton, GALLOPER_ATTRIBUTE_KIND, GALLOPER_KIND_GENERAL, &error));
    must(galloper_army_write(army, kept, room, NULL));
    galloper_army_free(other);
    galloper_army_free(army);
}

static void dispatch(char *kept, size_t room)
{
    galloper_rules *rules = NULL;
    galloper_adc *adc = NULL;

    must(galloper_rules_new(GALLOPER_PRESET_CLAUSEWITZ, &rules));
    must(galloper_adc_new_by_tape(rules, 90 * GALLOPER_CM, 1, &adc));
    must(galloper_adc_ride(adc, 2, &error));
    must(galloper_adc_write(adc, kept, room, NULL));
    galloper_adc_free(adc);
    galloper_rules_free(rules);
}

int main(void)
{
    char army_text[1024];
    char adc_text[256];

    reorganise(army_text, sizeof army_text);
    dispatch(adc_text, sizeof adc_text);

    galloper_army *army = NULL;
    galloper_adc *adc = NULL;
    galloper_ride ride;
    char leader[64];
    char strength[64];

    must(galloper_army_read(army_text, strlen(army_text), 0, &army, &error));
    must(galloper_adc_read(adc_text, strlen(adc_text), &adc, &error));
    must(galloper_officer_text(galloper_army_chief(army), "leader", leader, sizeof leader, NULL));
    must(galloper_unit_text(galloper_army_unit(army, "8th-cuirassiers"), "strength", strength,
                            sizeof strength, NULL));
    must(galloper_adc_state(adc, &ride));
    printf("%s commands, and has cuirassiers: %s.\n", leader, strength);
    printf("The rider has %d actions left, and %dcm to go.\n", ride.actions,
           ride.distance / GALLOPER_CM);
    galloper_adc_free(adc);
    galloper_army_free(army);
    return EXIT_SUCCESS;
}
