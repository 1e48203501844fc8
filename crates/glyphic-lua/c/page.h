/* A page has no files, clock or setjmp. What Lua would do with them is never reached. */

#include <time.h>

#define abort() __builtin_trap()
#define clock() 0
#define time(ignored) 0
#define strerror(number) ""
#define fopen(name, mode) NULL
#define freopen(name, mode, file) NULL
#define fclose(file) 0
#define feof(file) 1
#define ferror(file) 0
#define fgets(buffer, size, file) NULL
#define fread(buffer, size, count, file) 0
#define getc(file) EOF
#undef stdin
#define stdin NULL
#define realloc(block, size) NULL
#define free(block) ((void)0)
#define lua_writestring(text, length) ((void)0)
#define lua_writeline() ((void)0)
#define lua_writestringerror(format, text) ((void)0)
#define l_signalT int

/* Errors unwind as JavaScript's exceptions do, which needs no more of a browser than other pages. */

struct lua_State;
void glyphic_try(void (*work)(struct lua_State *, void *), struct lua_State *L, void *data);
_Noreturn void glyphic_throw(void);
#define luai_jmpbuf int
#define LUAI_TRY(L, jump, work) glyphic_try(f, L, ud);
#define LUAI_THROW(L, jump) glyphic_throw()

/* wasi-libc's own would ask the page for WASI. Its printf has them only for `long double`. */

char __stderr_FILE[1];
int fputs(const char *text, FILE *file) { return EOF; }
