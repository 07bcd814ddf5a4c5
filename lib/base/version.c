#include <galloper/base.h>

int32_t galloper_version(void)
{
    return GALLOPER_VERSION;
}

const char *galloper_version_string(void)
{
    return GALLOPER_VERSION_STRING;
}
