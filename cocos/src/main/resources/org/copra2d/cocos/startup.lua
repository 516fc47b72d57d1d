-- Leaves the state as cocos2d-x does before a game's first script.

local env, cc = env, env.cc

for _, folder in ipairs(host.searchPaths()) do
  cc.FileUtils:addSearchPath(folder)
end

env.package.loaders = searchers

-- The key codes in older frameworks are not those that any engine sent, so their names are given the true ones again.
local trueCodes, trueNames = {}, table.move(cc.KeyCodeKey, 1, #cc.KeyCodeKey, 1, {})
for name, code in pairs(cc.KeyCode) do
  trueCodes[name] = code
end

local function mendKeyCodes(result)
  for name, code in pairs(trueCodes) do
    cc.KeyCode[name] = code
  end
  cc.KeyCodeKey = table.move(trueNames, 1, #trueNames, 1, {})
  return result
end

local require = env.require

function env.require(module)
  if type(module) == "string" and string.find(module, "Cocos2dConstants", 1, true) then
    return mendKeyCodes(require(module))
  end
  return require(module)
end
