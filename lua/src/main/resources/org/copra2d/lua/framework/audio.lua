-- `audio` and `AudioEngine`, two sets of functions over cc.SimpleAudioEngine.

local env, cc, framework = env, env.cc, framework

local function engine() return cc.SimpleAudioEngine:getInstance() end

-- Returns a function that calls a method with its first few arguments. Games use these as callbacks, which get others.
local function forward(method, count)
  return function(...)
    local sound = engine()
    return sound[method](sound, table.unpack({ ... }, 1, math.min(count, select("#", ...))))
  end
end

-- Each method, with the most arguments that it takes.
local METHODS = enumerate({}, "", [[playMusic=2 preloadMusic=1 stopMusic=1 pauseMusic=0 resumeMusic=0 rewindMusic=0
  isMusicPlaying=0 willPlayMusic=0 getMusicVolume=0 setMusicVolume=1 playEffect=5 preloadEffect=1 unloadEffect=1
  pauseEffect=1 resumeEffect=1 stopEffect=1 pauseAllEffects=0 resumeAllEffects=0 stopAllEffects=0 getEffectsVolume=0
  setEffectsVolume=1]])

builtIn["cocos.cocosdenshion.AudioEngine"] = function()
  local functions = { getInstance = engine }
  for method, count in pairs(METHODS) do
    functions[method] = forward(method, count)
  end
  function functions.destroyInstance() cc.SimpleAudioEngine:destroyInstance() end
  rawset(env, "AudioEngine", functions)
end

builtIn["cocos.framework.audio"] = function()
  local audio = {}
  for method, count in pairs(METHODS) do
    local name, call = string.gsub(method, "Effect", "Sound"), forward(method, count)
    audio[name] = not string.find(name, "Sound$") and call or function(subject, loop)
      if not subject then
        return framework.overlook("bad argument #1 to 'audio." .. name .. "' (a file or a sound's id expected, got nil)")
      end
      return call(subject, loop == true)
    end
  end
  audio.stopAllEffects = audio.stopAllSounds

  function audio.playMusic(file, loop) engine():playMusic(file, loop ~= false) end
  function audio.stopMusic(release) engine():stopMusic(not not release) end
  function audio.setMusicVolume(volume) engine():setMusicVolume(tonumber(volume) or 0) end
  function audio.setSoundsVolume(volume) engine():setEffectsVolume(tonumber(volume) or 0) end
  return audio
end
