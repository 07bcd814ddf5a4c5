/* House rules as `key = value` lines. */
#ifndef GLPR_IO_RULES_FILE_H
#define GLPR_IO_RULES_FILE_H

#include "io/decode.h"
#include "rules/rules.h"

/* Reads decoded lines, cutting them up in place. */
galloper_status glpr_rules_parse(glpr_lines lines, galloper_rules *rules, galloper_error *error);

void glpr_put_rules(glpr_text *text, const galloper_rules *rules, bool with_comments);

#endif
