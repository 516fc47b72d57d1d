-- What the page on shipping starts from the class path.
cc.Director:getInstance():runWithScene(cc.Scene:create())
