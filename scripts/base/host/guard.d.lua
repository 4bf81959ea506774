---@meta host.guard
-- The limits on a stranger's code, from engine/host. Never loaded.

---@class host.guard
---@field OUT_OF_TIME_STATUS integer what the process exits with at its deadline
---@field start fun(parent: integer) while a deadline is set, it also exits if this process has gone
---@field limitMemory fun(bytes: integer)
---@field setDeadline fun(thread: thread, seconds: number) of processor time
---@field processorTime fun(process: integer): number? seconds that it has used
---@field clearDeadline fun()
---@field culprit fun(thread: thread): string?, integer? the stranger's innermost file and line
---@field anchored fun(f: function): function the same, but a tail call to it keeps the caller's frame
---@field watch fun(thread: thread, look: fun()) calls `look` about every 10 ms while the thread runs. One thread is watched at a time.
---@field rehearse fun(text: string|number, pattern: string|number, from: integer, mostMatches: integer, stepsForEach: integer): integer searches where a watch can stop it, and counts the matches
---@field survivePeers fun() writing to a closed pipe or socket no longer ends this process
local guard = {}

return guard
