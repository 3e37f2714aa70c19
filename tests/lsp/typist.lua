-- Presses keys in Neovim, each step once the one before has had its effect.
local function menu_for(typed)
  return function()
    local items = vim.fn.complete_info({ "items" }).items
    local item = items[1] and vim.tbl_get(items[1], "user_data", "nvim", "lsp", "completion_item")
    return vim.fn.pumvisible() == 1 and item and item.filterText == typed
  end
end

local function idle()
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  return client and client.initialized and next(client.requests) == nil
end

local function in_normal_mode()
  return vim.fn.mode() == "n" and idle()
end

local steps = { { idle, "A" } }

local function type_word(word, keys_after)
  steps[#steps][2] = steps[#steps][2] .. word:sub(1, 1)
  for at = 2, #word do
    table.insert(steps, { menu_for(word:sub(1, at - 1)), word:sub(at, at) })
  end
  table.insert(steps, { menu_for(word), keys_after })
end

type_word("namaste", "<C-y><Esc>")
table.insert(steps, { in_normal_mode, "jA" })
type_word("sharad", "<C-n><C-y><Esc>")
table.insert(steps, { in_normal_mode, "j0vg_gra" })
table.insert(steps, { function() return vim.fn.getline(3) ~= "mera naam" end, "<Esc>:Likho bn<CR>" })
table.insert(steps, { in_normal_mode, "o" })
type_word("ami", "<C-y><Esc>")
table.insert(steps, { in_normal_mode, ":wq<CR>" })

vim.ui.select = function(items, _, choose) choose(items[1], 1) end

local step, deadline = 1, os.time() + 120
vim.fn.timer_start(20, function()
  if os.time() > deadline then
    io.stderr:write(("stuck at step %d: %s\n"):format(step, vim.inspect(vim.fn.getline(1, "$"))))
    vim.cmd("cquit!")
  elseif steps[step] and steps[step][1]() then
    vim.api.nvim_input(steps[step][2])
    step = step + 1
  end
end, { ["repeat"] = -1 })
