### Model-made, and not checked by a native speaker. en.ftl has the notes for translators.

language-name = 繁體中文
language-tag = zh-Hant

page-title = 落葉松湖跳棋
page-description = 在湖邊鋪開露營毯，下一盤跳棋。可供2至6人同樂。
title = 落葉松湖
subtitle = 跳棋
loading = 正在鋪毯子…
loading-is-slow = 如果遲遲沒有動靜，就是下載失敗了，請重新整理頁面。
needs-javascript = 遊戲需要JavaScript，但這個瀏覽器已將它關閉。
failure-title = 抱歉，出了點問題
failure-load = 遊戲載入失敗。請檢查網路後重新整理，或改用較新的瀏覽器。
failure-sandbox = 這個版本無法在沙箱中或從資料夾執行，請改用單一檔案版 tamarack-lake.html。
failure-browser = 瀏覽器版本太舊，或已關閉WebAssembly。
failure-crash = 遊戲意外停止了。重新整理後可從上一步繼續。
failure-reload = 重新整理
failure-start-over = 回到首頁

end-of-catalogue = {""}
