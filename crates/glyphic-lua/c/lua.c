/*
** Lua as one unit, without the libraries that reach the system, and without bytecode.
** src/vm/platform.rs and src/vm/budget.rs define the functions that are only declared here.
*/

#if defined(__unix__) || defined(__APPLE__)
#define LUA_USE_POSIX
#endif
#define LUA_CORE
#define LUA_LIB
#include "lprefix.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
#include "page.h"
#endif

/* The same results on every host. */

#define luai_makeseed(L) 0
#define l_randomizePivot() (~0u)
#define strcoll strcmp
#define glyphic_unsigned_nan(number) ((number) != (number) ? fabs(number) : (number))

double glyphic_acos(double), glyphic_asin(double), glyphic_atan2(double, double);
double glyphic_cos(double), glyphic_sin(double), glyphic_tan(double);
double glyphic_exp(double), glyphic_pow(double, double);
double glyphic_log(double), glyphic_log2(double), glyphic_log10(double);
#define acos glyphic_acos
#define asin glyphic_asin
#define atan2 glyphic_atan2
#define cos glyphic_cos
#define sin glyphic_sin
#define tan glyphic_tan
#define exp glyphic_exp
#define pow glyphic_pow
#define log glyphic_log
#define log2 glyphic_log2
#define log10 glyphic_log10

/* The start of what the allocator is given: `Counters` in src/vm/budget.rs. */
typedef struct {
  int fuel;
  unsigned int serial;
  unsigned int serial_step;
} Counters;
#define counters(L) ((Counters *)G(L)->ud)

/* Whether a string is made anew depends on the collector, so only what can't be shared counts. */
#define glyphic_next_serial(L, type) \
  (novariant(type) < LUA_TTABLE || novariant(type) > LUA_TTHREAD \
       ? 2 \
       : (counters(L)->serial += counters(L)->serial_step))

/* The watchdog looks at the clock only when the fuel has run out. */

struct lua_State;
int glyphic_is_late(void *counters);
void glyphic_note_place(struct lua_State *L);
#define glyphic_must_stop(L) (l_unlikely(--counters(L)->fuel < 0) && glyphic_is_late(G(L)->ud))
#define glyphic_stop(L) luaG_runerror(L, "out of time")
#define glyphic_spend(L) \
  if (glyphic_must_stop(L)) glyphic_stop(L)
#define glyphic_spend_in_vm() \
  if (glyphic_must_stop(L)) halfProtect(glyphic_stop(L))

#include "ldebug.h"

static inline int glyphic_quick_maths(TValue *function);

#include "lapi.c"
#include "lcode.c"
#include "lctype.c"
#include "ldebug.c"
#include "ldo.c"
#include "lfunc.c"
#include "lgc.c"
#include "llex.c"
#include "lmem.c"
#include "lobject.c"
#include "lopcodes.c"
#include "lparser.c"
#include "lstate.c"
#include "lstring.c"
#include "ltable.c"
#include "ltm.c"
#include "lvm.c"
#include "lzio.c"

#include "lauxlib.c"
#include "lbaselib.c"
#include "lcorolib.c"
#include "ldblib.c"
#include "lmathlib.c"
#include "lstrlib.c"
#include "ltablib.c"
#include "lutf8lib.c"

/* Puts the result in the place of a function that takes one float, if it is one of these. */
static inline int glyphic_quick_maths(TValue *function) {
  const TValue *argument = s2v(cast(StkId, function) + 1);
  if (!ttislcf(function) || !ttisfloat(argument)) return 0;

  lua_CFunction called = fvalue(function);
  lua_Number number = fltvalue(argument);
  lua_Integer whole;
  if (called == math_sin) {
    setfltvalue(function, sin(number));
  } else if (called == math_cos) {
    setfltvalue(function, cos(number));
  } else if (called == math_sqrt) {
    setfltvalue(function, sqrt(number));
  } else if (called == math_abs) {
    setfltvalue(function, fabs(number));
  } else if (called == math_floor && luaV_flttointeger(number, &whole, F2Ifloor)) {
    setivalue(function, whole);
  } else {
    return 0;
  }
  return 1;
}

LClosure *luaU_undump(lua_State *L, ZIO *input, const char *name) {
  luaG_runerror(L, "bytecode can't be loaded");
}

int luaU_dump(lua_State *L, const Proto *function, lua_Writer writer, void *data, int strip) {
  return 1;
}
