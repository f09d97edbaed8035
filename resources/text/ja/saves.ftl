## Saves
fault-unwritable = 書き込めません: { $cause }。元のファイルはそのままです。
save-not-one = kunitori のセーブではありません。kunitori run --turns 0 --save FILE で作れます。
save-of-a-war = 戦術マップではなく、国盗りのセーブです。kunitori watch ファイル で開いてください。
save-of-a-battle = 戦術マップのセーブです。kunitori tactics ファイル で開いてください。
save-newer = 新しい kunitori（形式{ $version }）のセーブです。更新してから開いてください。ファイルは変更していません。
save-damaged = セーブが途切れているか、壊れています。控えか自動セーブを開いてください。ファイルは変更していません。
