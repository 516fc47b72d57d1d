-- The parts of cc that are shorthands over Java's bindings.

local env, cc = env, env.cc

explainGaps(cc, "Copra's Lua API has no cc.%s")

local NODE_EVENTS = {
  enter = "onEnter",
  enterTransitionFinish = "onEnterTransitionFinish",
  exitTransitionStart = "onExitTransitionStart",
  exit = "onExit",
  cleanup = "onCleanup",
}

function cc.Node:enableNodeEvents()
  return cc.Node.registerScriptHandler(self, function(event)
    local method = self[NODE_EVENTS[event]]
    if method then
      method(self)
    end
  end)
end



cc.AudioEngine = env.ccexp.AudioEngine

env.AudioEngine = {}
for name, method in pairs(cc.SimpleAudioEngine) do
  env.AudioEngine[name] = function(...) return method(cc.SimpleAudioEngine, ...) end
end
env.AudioEngine.getInstance = nil
