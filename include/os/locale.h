/* The C library's locale. */
#ifndef OS_LOCALE_H
#define OS_LOCALE_H

/* Makes the C library work in UTF-8 whatever the player's locale is, since sshd may pass none.
 * Call it first. On a system without any UTF-8 locale, letters beyond ASCII become '?'. */
void locale_use_utf8(void);

#endif
