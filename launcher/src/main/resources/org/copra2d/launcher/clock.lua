-- Has the os library tell the time of FrameClock.java, which it gave as os.clock and os.startTime.
local time, date, clock, start = os.time, os.date, os.clock, os.startTime
os.startTime = nil

function os.time(moment)
  if moment ~= nil then
    return time(moment)
  end
  return start + math.floor(clock())
end

function os.date(format, seconds)
  return date(format, seconds or os.time())
end
