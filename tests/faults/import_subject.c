#include "specimens.h"

const subject import_subject = {0};
