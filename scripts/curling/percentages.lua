local percentages = {}
function percentages.miss(family, percent, level) local s = percent return { run = 0.55 * s, line = 0.04 * s } end
return percentages
