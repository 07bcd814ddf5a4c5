#include "specimens.h"

const subject table_subject = {0};
