## The command and the server

cmd-web = Открыть «Доску» в браузере
    .port = Порт на 127.0.0.1; 0 — любой свободный. По умолчанию 8264, а если он занят — свободный
    .no_open = Вывести адрес, не открывая браузер
    .details = Выводит адрес и работает до нажатия Ctrl-C. Данные не покидают этот компьютер.
web-home-entry = Открыть в браузере
web-serving = «Доска» работает по этому адресу. Чтобы остановить её, нажмите Ctrl-C.
web-no-browser = Не удалось запустить браузер; откройте адрес сами.
web-usual-port-taken = Порт { $port } занят, поэтому выбран другой.
web-port-in-use = порт { $port } уже занят — возможно, другой «Доской»; укажите другой в --port или --port 0, чтобы взять любой свободный
web-cannot-listen = не удалось открыть порт { $port }: { $cause }
web-forbidden = «Доска» отвечает только своим страницам. Откройте { $address }
web-not-found = Такой страницы нет.
web-bad-request = «Доска» не поняла запрос. Обновите страницу.
web-too-many-tabs = Открыто предельное число вкладок «Доски»: { $limit }. Закройте одну из них.
web-page-failed = Страница остановилась из-за ошибки в программе.
web-upload-too-large = Файл слишком велик: предел — { $limit } МиБ.
web-message-too-large = Текст слишком длинный: предел — { $limit } МиБ.

## The frame of every page

web-name = Доска
web-sections = Разделы
web-theme-light = Светлая тема
web-theme-dark = Тёмная тема
web-offline = «Доска» не отвечает. Запустите «doska web» снова — страница продолжит с того же места.
web-try-again = Повторить
web-close = Закрыть
web-cancel = Отмена
web-drop-here = Отпустите файл, чтобы открыть его
web-file-unreadable = Браузер не смог прочитать этот файл.
web-copied = Скопировано
web-not-copied = Браузер не разрешил копирование.
web-not-kept = Браузеру не хватает места, чтобы запомнить эту страницу. Сохраните работу в файл.

## The home page

web-welcome = Одна доска — много игр
web-welcome-about = Играйте в русские и международные шашки, разбирайте партии, следите, как конь обходит доску, и считайте ходы в шахматной позиции.
web-page-play = Игра
web-page-play-about = Русские и международные шашки — с компьютером или вдвоём.
web-page-analysis = Анализ
web-page-analysis-about = Откройте свои партии, проверьте варианты и найдите решающую ошибку.
web-page-tour = Ход конём
web-page-tour-about = Обойдите все поля по разу или посмотрите, как это делает перебор с возвратом.
web-page-chess = Шахматы
web-page-chess-about = Сколько ходов у каждой фигуры и почему не больше.

## The draughts board

web-board = Шашечная доска. Стрелки двигают курсор, Enter выбирает поле
web-white-man = белая шашка
web-white-king = белая дамка
web-black-man = чёрная шашка
web-black-king = чёрная дамка
web-empty-square = пусто
web-can-move = может ходить
web-can-go-here = возможный ход
