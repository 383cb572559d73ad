#include "os/locale.h"

#include <locale.h>
#include <stddef.h>

#include "base/basics.h"

void locale_use_utf8(void)
{
    static const char *const LOCALES[] = {"C.UTF-8", "en_US.UTF-8", ""};

    for (size_t i = 0; i < COUNT_OF(LOCALES); i++)
        if (setlocale(LC_CTYPE, LOCALES[i]))
            return;
}
