-- Leaves the state as cocos2d-x does before a game's first script.

local env, cc = env, env.cc

for _, folder in ipairs(host.searchPaths()) do
  cc.FileUtils:addSearchPath(folder)
end

env.package.loaders = searchers

-- The key codes in older frameworks are not those that any engine sent, and quick 3.7 numbers its handlers anew. So
-- those names are given the true numbers again.
local trueNumbers, trueNames = { KeyCode = {}, Handler = {} }, table.move(cc.KeyCodeKey, 1, #cc.KeyCodeKey, 1, {})
for family, numbers in pairs(trueNumbers) do
  for name, number in pairs(cc[family]) do
    numbers[name] = number
  end
end

local function mendConstants(result)
  for family, numbers in pairs(trueNumbers) do
    for name, number in pairs(numbers) do
      cc[family][name] = number
    end
  end
  cc.KeyCodeKey = table.move(trueNames, 1, #trueNames, 1, {})
  return result
end

local require = env.require

function env.require(module)
  if type(module) == "string" and string.find(module, "Cocos2dConstants", 1, true) then
    return mendConstants(require(module))
  end
  return require(module)
end
