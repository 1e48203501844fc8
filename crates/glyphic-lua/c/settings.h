/* Read at the end of luaconf.h, in place of what differs from one system to the next. */

#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 1024

#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'

#undef lua_pointer2str
#define lua_pointer2str(buffer, size, pointer) \
  snprintf(buffer, size, "0x%08x", (unsigned int)(size_t)(pointer))

#undef lua_number2str
#define lua_number2str(buffer, size, number) \
  snprintf(buffer, size, LUA_NUMBER_FMT, glyphic_unsigned_nan(number))
