-- A game's globals are those of the definitions that editors get.
local engine = {}
for line in io.lines("crates/glyphic-lua/glyphic.d.lua") do
  engine[#engine + 1] = line:match("^([%w_]+) = ") or line:match("^function ([%w_]+)%(")
end

std = "lua54"
engine.math = { fields = { "hash", "lerp" } }
read_globals = engine
globals = {
  "setup", "update", "draw", "joined", "update_player", "left", "quit_requested", "interrupted", "reloaded", "options",
}
exclude_files = { "target", "checks/node_modules", "checks/fuzz" }
max_line_length = 120

files["crates/glyphic-lua/src/lua"] = { globals = { "string", "vec2", "vec3" } }
-- Definitions set every global, and use no argument.
for _, name in ipairs({ "glyphic.d.lua", "src/reference/preamble.lua" }) do
  files["crates/glyphic-lua/" .. name] = { ignore = { "11.", "12.", "14.", "212", "631" } }
end
