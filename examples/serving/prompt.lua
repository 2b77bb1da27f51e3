-- Makes wrk ask for two tokens after a prompt of as many words as its last argument says.
function init(arguments)
  wrk.method = "POST"
  wrk.headers["Content-Type"] = "application/json"
  wrk.body = string.format('{"prompt": "%s", "max_tokens": 2}', string.rep("w7 ", arguments[1]))
end
