-- The clocks, as they were recorded. dates.lua gives scripts the first.

local host, time, clock, floor = host, os.time, os.clock, math.floor

function os.time()
  return host.recordedTime(time())
end

-- In whole milliseconds, as on Windows, since a recording keeps each reading that differs from the one before.
function env.os.clock()
  return host.recordedClock(floor(clock() * 1000)) / 1000
end
