---@type Migration[]
return {
  -- 2 says what played its games. That cannot be had now, so such a run goes on only with --resume.
  {},
}
