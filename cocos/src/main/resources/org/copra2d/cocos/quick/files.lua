-- Quick's own calls that read a file.

local cc = env.cc
local Files = cc.FileUtils

local function read(file)
  return Files:isFileExist(file) and Files:getStringFromFile(file) or nil
end

declare("cc.HelperFunc").getFileData = function(_, file) return read(file) end

function cc.Crypto:MD5File(file)
  local data = read(file)
  return data and cc.Crypto:MD5(data)
end
