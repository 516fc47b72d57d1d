-- Leaves the state as cocos2d-x does before a game's first script: with no framework, and with src and res to search.

local env, cc = env, env.cc

function start() end

for _, folder in ipairs(host.searchPaths()) do
  cc.FileUtils:addSearchPath(folder)
end

env.package.loaders = searchers

-- The key codes in older frameworks are not those that any engine sent, so their names are given the true ones again.
local keyCodes, keyNames = cc.KeyCode, cc.KeyCodeKey
local trueCodes, trueNames = {}, table.move(keyNames, 1, #keyNames, 1, {})
for name, code in pairs(keyCodes) do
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
