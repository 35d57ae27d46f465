## Справка

cmd-draughts-review = Найти ошибки в партиях и записать партии в PDN с примечаниями
    .file = Файл PDN; «-» — стандартный ввод
    .time = Секунд на каждый ход; сомнительные ходы проверяются дольше
    .depth = Считать каждый ход не по времени, а на эту глубину
    .threads = Число потоков; по умолчанию по числу ядер
    .game = Разобрать только партию с этим номером
    .encoding = { cmd-draughts-pdn-check.encoding }
    .variant = { cmd-draughts-pdn-check.variant }
    .details = График и список ошибок выводятся в поток ошибок, а с параметром -o — на стандартный вывод.

## Изучение партий

study-round = тур { $round }
study-thinking = идёт расчёт…
study-depth = глубина { $depth }
study-no-game = партия не открыта
study-no-more-games = в списке больше нет партий
study-no-best-move = лучший ход ещё не найден; включите анализ
study-no-moves = в партии нет ходов, разбирать нечего
study-review-first = сначала запустите разбор партии
study-no-errors = разбор не нашёл ошибок, над которыми стоит поработать
study-no-more-errors = дальше ошибок нет
study-choose-move = сначала перейдите к какому-нибудь ходу
study-main-line = это и так главный вариант
study-nothing-to-undo = отменять нечего
study-comment-too-long = комментарий слишком длинный
study-changed-on-disk = файл { $path } после открытия изменён другой программой; сохраните под другим именем
study-rescued = Несохранённые изменения записаны в { $path }

## Разбор

review-progress = Партия { $game }
review-no-such-game = { $file }: партии { $game } нет, всего партий: { $games }
review-bad-time = время задаётся числом секунд больше нуля
review-remark = { $kind ->
    [inaccuracy] Неточность ({ $before } → { $after }). Лучше { $better }.
   *[mistake] Ошибка ({ $before } → { $after }). Лучше { $better }.
    [blunder] Грубая ошибка ({ $before } → { $after }). Лучше { $better }.
    [combination] Упущена комбинация ({ $before } → { $after }). Она начинается ходом { $better }.
}
review-lost-here = Здесь партия и была проиграна.
review-lost-at = Решающая ошибка { $side ->
   *[white] белых
    [black] чёрных
} — { $played }.
review-no-errors = Разбор не нашёл ошибок.
review-no-losing-move = Решающей ошибки в партии не было.
review-none = без ошибок
review-count = { $count } { $kind ->
    [inaccuracy] { $count ->
        [one] неточность
        [few] неточности
       *[many] неточностей
    }
   *[mistake] { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
    [blunder] { $count ->
        [one] грубая ошибка
        [few] грубые ошибки
       *[many] грубых ошибок
    }
    [combination] { $count ->
        [one] упущенная комбинация
        [few] упущенные комбинации
       *[many] упущенных комбинаций
    }
}

## Работа над ошибками

drill-title = Задание { $number } из { $count } · решено { $solved }
drill-find-better = В партии было { $played }. Найдите ход сильнее за { $side ->
   *[white] белых
    [black] чёрных
}.
drill-find-combination = В партии было { $played }, но у { $side ->
   *[white] белых
    [black] чёрных
} была комбинация. Проведите её до конца.
drill-go-on = Пока верно: { $line }. Продолжайте.
drill-checking = Ход проверяется…
drill-wrong = Это слабее: { $line }. Попробуйте другой ход.
drill-right = Верно! { $line }
drill-also-right = Так тоже хорошо. Выбор компьютера: { $line }
drill-answer = Решение: { $line }
