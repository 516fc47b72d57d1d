-- The clocks, as they were recorded. dates.lua gives scripts the first.

local host, time, clock, floor, max = host, os.time, os.clock, math.floor, math.max

function os.time()
  return host.recordedTime(time())
end

-- A recording keeps each reading that differs from the one before, so it gets whole milliseconds. Scripts divide by the
-- difference of two readings, so within a millisecond each is a little later than the last.
local LEAST_STEP, last = 1e-8, 0

function env.os.clock()
  last = max(host.recordedClock(floor(clock() * 1000)) / 1000, last + LEAST_STEP)
  return last
end
