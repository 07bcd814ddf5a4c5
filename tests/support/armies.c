#include "armies.h"

static void free_army(void *army)
{
    galloper_army_free(army);
}

galloper_army *own_army(galloper_army *army)
{
    return at_end(army, free_army);
}

galloper_army *army_called(const char *name)
{
    galloper_army *army = NULL;

    assert_ok(galloper_army_new(name, &army, NULL));
    return own_army(army);
}

galloper_officer *add_officer(galloper_army *army, galloper_officer *commander, galloper_kind kind,
                              const char *name)
{
    galloper_officer *officer = NULL;

    assert_ok(galloper_army_add_officer(army, commander, kind, NULL, name, &officer, NULL));
    return officer;
}

galloper_unit *add_unit(galloper_army *army, galloper_officer *commander, galloper_kind kind,
                        const char *name)
{
    galloper_unit *unit = NULL;

    assert_ok(galloper_army_add_unit(army, commander, kind, NULL, name, &unit, NULL));
    return unit;
}

galloper_scenario *scenario_of(const galloper_army *first, const galloper_army *second)
{
    const galloper_army *armies[] = {first, second};
    galloper_scenario *scenario = NULL;

    assert_ok(galloper_scenario_new(armies, 2, &scenario, NULL));
    return own_scenario(scenario);
}
