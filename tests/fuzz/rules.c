/* House rules that are read can be written, read back unchanged, played and saved. */
#include "battle.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    galloper_rules *rules;
    galloper_error error;
    if (!is_accepted(galloper_rules_read(bytes, size, 0, &rules, &error), &error))
        return 0;

    char *written;
    char *rewritten;
    galloper_rules *again;
    TAKE_TEXT(written, galloper_rules_write, rules);
    require_ok(galloper_rules_read(written, strlen(written), 0, &again, NULL));
    TAKE_TEXT(rewritten, galloper_rules_write, again);
    require_same(written, rewritten);
    galloper_rules_free(again);

    try_opening(rules, skirmish());
    galloper_rules_free(rules);
    return 0;
}
