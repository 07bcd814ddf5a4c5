/* Armies built through calls. Each is freed when the test ends. */
#ifndef TESTS_ARMIES_H
#define TESTS_ARMIES_H

#include "fixtures.h"

galloper_army *own_army(galloper_army *army);

/* An army with nobody in it. */
galloper_army *army_called(const char *name);

/* These add a piece whose id is made from its name. */
galloper_officer *add_officer(galloper_army *army, galloper_officer *commander, galloper_kind kind,
                              const char *name);
galloper_unit *add_unit(galloper_army *army, galloper_officer *commander, galloper_kind kind,
                        const char *name);

galloper_scenario *scenario_of(const galloper_army *first, const galloper_army *second);

#endif
