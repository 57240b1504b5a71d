import java.util.*;

public class Main {
    static int n, m;
    static int[][] board;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
    // top, north, east, west, south, bottom
    static int[] die = {1, 2, 3, 4, 5, 6};

    static void roll(int d) {
        int top = die[0];
        if (d == 0) {
            die[0] = die[3];
            die[3] = die[5];
            die[2] = top;
            die[5] = die[2];
        } else if (d == 1) {
            die[0] = die[1];
            die[1] = die[5];
            die[5] = die[4];
            die[4] = top;
        } else if (d == 2) {
            die[0] = die[2];
            die[2] = die[5];
            die[5] = die[3];
            die[3] = top;
        } else {
            die[0] = die[4];
            die[4] = die[5];
            die[5] = die[1];
            die[1] = top;
        }
    }

    static boolean inside(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < m;
    }

    static int fill(int r, int c, boolean[][] seen) {
        seen[r][c] = true;
        int size = 1;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (inside(nr, nc) && !seen[nr][nc] && board[nr][nc] == board[r][c]) size += fill(nr, nc, seen);
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt();
        board = new int[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) board[r][c] = in.nextInt();
        int r = 0, c = 0, d = 0, total = 0;
        while (k-- > 0) {
            if (!inside(r + dr[d], c + dc[d])) d = (d + 2) % 4;
            r += dr[d];
            c += dc[d];
            roll(d);
            total += fill(r, c, new boolean[n][m]) * board[r][c];
            if (die[5] > board[r][c]) d = (d + 1) % 4;
            else if (die[5] < board[r][c]) d = (d + 3) % 4;
        }
        System.out.println(total);
    }
}
