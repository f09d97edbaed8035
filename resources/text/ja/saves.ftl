## Saves
fault-unwritable = 書き込めません: { $cause }。元のファイルはそのままです。
save-not-one = kunitori のセーブではありません。kunitori run --turns 0 --save FILE で作れます。
save-newer = 新しい kunitori（形式{ $version }）のセーブです。更新してから開いてください。ファイルは変更していません。
save-damaged = セーブが途切れているか、壊れています。控えか自動セーブを開いてください。ファイルは変更していません。
