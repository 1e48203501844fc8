//! The changes to Lua's source that no macro can make. `c/lua.c` defines the `glyphic_` names.

/// A file, a text that it holds exactly once, and what takes its place. `@` stands for the text.
type Patch = (&'static str, &'static str, &'static str);

/// No result may depend on an address, a word's size, or when the collector ran.
const SAME_EVERYWHERE: &[Patch] = &[
    // Each object has a serial number, which is its hash and what `tostring` shows.
    ("lobject.h", "lu_byte tt; lu_byte marked", "@; unsigned int serial"),
    ("lgc.c", "  o->tt = tt;\n", "@  o->serial = glyphic_next_serial(L, tt);\n"),
    ("lstate.c", "  L->tt = LUA_VTHREAD;\n", "@  L->serial = 1;\n"),
    ("ltable.c", "return hashpointer(t, o);", "return hashmod(t, o->serial);"),
    ("ltable.c", "return hashpointer(t, f);", "return gnode(t, 0);"),
    ("lapi.c", "return cast_voidp(cast_sizet(fvalue(o)));", "return cast_voidp(1);"),
    ("lapi.c", "case LUA_VUSERDATA: case LUA_VLIGHTUSERDATA:\n", "case LUA_VLIGHTUSERDATA:\n"),
    ("lapi.c", "return gcvalue(o);", "return cast_voidp(cast_sizet(gcvalue(o)->serial));"),
    ("lstrlib.c", "l_sprintf(buff, maxitem, form, p)", "lua_pointer2str(buff, maxitem, p)"),
    // A key whose value is gone keeps its place in the table.
    (
        "lgc.c",
        "      clearkey(n);  /* clear its key */\n    else {\n      lua_assert(!keyisnil(n));\n      \
         markkey(g, n);\n      markvalue(g, gval(n));",
        "      { markkey(g, n); }\n    else {\n      markkey(g, n);\n      markvalue(g, gval(n));",
    ),
    // No table is weak, and none has a finalizer.
    ("lgc.c", "gfasttm(g, h->metatable, TM_MODE)", "NULL"),
    (
        "lapi.c",
        "luaC_objbarrier(L, gcvalue(obj), mt);\n        luaC_checkfinalizer(L, gcvalue(obj), mt);",
        "luaC_objbarrier(L, gcvalue(obj), mt);",
    ),
    // The sign of a NaN is the processor's choice.
    ("lstrlib.c", "form, (LUAI_UACNUMBER)n);", "form, glyphic_unsigned_nan(n));"),
    // What luaconf.h settles for itself is settled again.
    ("luaconf.h", "** Local configuration.", "*/\n#include \"settings.h\"\n/*"),
];

/// Whatever can go on for ever spends fuel.
const WATCHDOG: &[Patch] = &[
    ("lvm.c", "#define dojump(ci,i,e)\t{", "@ glyphic_spend_in_vm();"),
    ("lvm.c", "vmcase(OP_FORLOOP) {\n        StkId ra = RA(i);", "@ glyphic_spend_in_vm();"),
    ("lvm.c", "l_tforloop: {\n        StkId ra = RA(i);", "@ glyphic_spend_in_vm();"),
    ("lvm.c", " startfunc:\n", "@  glyphic_spend(L);\n"),
    ("lapi.c", "lua_geti (lua_State *L, int idx, lua_Integer n) {", "@ glyphic_spend(L);"),
    ("lstrlib.c", "  init: /* using goto to optimize tail recursion */", "@ glyphic_spend(ms->L);"),
    (
        "lstrlib.c",
        "const char *ep) {\n  if (s >= ms->src_end)",
        "const char *ep) {\n  glyphic_spend(ms->L);\n  if (s >= ms->src_end)",
    ),
    ("lstrlib.c", "lmemfind (const char *s1,", "lmemfind (lua_State *L, const char *s1,"),
    ("lstrlib.c", "lmemfind(s + init,", "lmemfind(L, s + init,"),
    ("lstrlib.c", "      init++;   /* 1st char is already checked */", "@ glyphic_spend(L);"),
    ("lstrlib.c", "  if (n <= 0)\n", "  if (n <= 0 || l + lsep == 0)\n"),
    // Lua tells no handler of this error, and then its place is lost.
    ("lmem.h", "luaD_throw(L, LUA_ERRMEM)", "(glyphic_note_place(L), @)"),
];

/// A script that works out every cell spends much of its time in entering and leaving `math.sin`.
const QUICK_MATHS: &[Patch] = &[(
    "lvm.c",
    "vmcase(OP_CALL) {\n        StkId ra = RA(i);",
    "@ if (GETARG_B(i) == 2 && GETARG_C(i) == 2 && glyphic_quick_maths(s2v(ra))) { vmbreak; }",
)];

pub(crate) fn apply(file: &str, mut text: String) -> Result<String, String> {
    let patches = SAME_EVERYWHERE.iter().chain(WATCHDOG).chain(QUICK_MATHS);
    for (_, old, new) in patches.filter(|patch| patch.0 == file) {
        let found = text.matches(old).count();
        if found != 1 {
            return Err(format!("{file} holds this {found} times, and not once: {old}"));
        }
        text = text.replace(old, &new.replace('@', old));
    }
    Ok(text)
}
