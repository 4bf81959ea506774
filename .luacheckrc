std = "lua54"
exclude_files = { "tests/data/", "ai/lib/champion/network-weights.lua" }
-- StyLua wraps code; a type annotation cannot be wrapped.
max_comment_line_length = false
max_code_line_length = 140
max_string_line_length = 140
files["**/*.d.lua"] = { unused_args = false, unused = false }
files["scripts/commands/run.lua"] = { globals = { "arg" } }
